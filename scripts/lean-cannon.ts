// cannon-es makes two rays as it loads, so the bundler cannot drop their class.
// src/physics/ never casts one, so the page gets the class empty.

import type { Plugin } from 'vite';

const RAY_CLASS = /^class Ray \{$[^]*?^\}$/m;

export const leanCannon: Plugin = {
  name: 'lean-cannon',
  apply: 'build',
  transform: {
    filter: { id: /\/cannon-es\/dist\// },
    handler: (code) => code.replace(RAY_CLASS, 'class Ray {}'),
  },
};
