// vitest turns each use of an imported name into a call of a getter, which makes the physics and the
// bots several times slower than in the build. Here each name is read once, into a constant. That
// changes nothing else, as the source has no cycle of imports and no export that is assigned again.

import type { Plugin } from 'vite';

const NAMED_IMPORT = /^import \{([^}]+)\} from (.+);$/gm;

function bound(_statement: string, list: string, source: string): string {
  const names = list.split(',').map((name) => name.trim().split(' as '));
  const imports = names.map(([name, local = name]) => `${name} as ${local}$imported`);
  const constants = names.map(([name, local = name]) => `${local} = ${local}$imported`);
  return `import { ${imports.join(', ')} } from ${source}; const ${constants.join(', ')};`;
}

export const boundImports: Plugin = {
  name: 'bound-imports',
  // By then the types are gone, and each import is on one line.
  enforce: 'post',
  transform: {
    filter: { id: /\/src\/.*\.ts$/ },
    // No line moves, so the source map still holds.
    handler: (code) => ({ code: code.replaceAll(NAMED_IMPORT, bound), map: null }),
  },
};
