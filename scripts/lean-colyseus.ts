// Fits Colyseus's client to the page. Each change takes out something that a browser would log as
// an error, or that the oldest browsers are without.

import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const CHANGES: readonly [file: string, from: RegExp, to: string][] = [
  // We use no WebTransport.
  ['H3Transport.mjs', /^[^]*$/, 'export class H3TransportTransport {}'],
  // It first tries a form of the constructor that only Node has.
  ['WebSocketTransport.mjs', /new WebSocket\(url, \{.*\}\)/, 'new WebSocket(url)'],
];

export const leanColyseus: Plugin = {
  name: 'lean-colyseus',
  apply: 'build',
  config: () => ({
    resolve: {
      alias: [
        // The package gives browsers its CommonJS build, from which nothing can be left out.
        { find: /^colyseus\.js$/, replacement: fileURLToPath(import.meta.resolve('colyseus.js')) },
        // The usual build tries `new Function`, which the content policy forbids.
        { find: /^@colyseus\/msgpackr$/, replacement: '@colyseus/msgpackr/index-no-eval' },
      ],
    },
  }),
  transform: {
    filter: { id: /\/colyseus\.js\/build\/esm\/transport\// },
    handler(code, id) {
      const [file, from, to] = CHANGES.find(([name]) => id.endsWith(name))!;
      if (!from.test(code)) this.error(`Colyseus has changed its ${file}`);
      return code.replace(from, to);
    },
  },
};
