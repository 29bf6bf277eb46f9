// A cannon-es `World` makes a stock narrowphase and a ray for itself, so the bundler can drop neither.
// src/physics/ replaces the one whole and never casts the other, so the page gets them empty.

import type { Plugin } from 'vite';

const UNUSED_CLASSES = /^class (Narrowphase|Ray) \{$[^]*?^\}$/gm;

export const leanCannon: Plugin = {
  name: 'lean-cannon',
  apply: 'build',
  transform: {
    filter: { id: /\/cannon-es\/dist\// },
    handler: (code) => code.replaceAll(UNUSED_CLASSES, 'class $1 {}'),
  },
};
