// No browser has `@custom-media` yet, and the standard keeps it out of container queries, so the
// build writes each name out in both kinds of query.

import { readFileSync } from 'node:fs';
import type { CSSOptions } from 'vite';

const SIZES = 'src/ui/kit/theme/sizes.css';

export function namedSizes(): CSSOptions {
  const definitions = readFileSync(SIZES, 'utf8').matchAll(/^@custom-media (\S+) ([^;]+);/gm);
  const sizes = new Map(Array.from(definitions, ([, name, query]) => [name, query]));

  function expand(query: string): string {
    return query.replaceAll(/\((--[\w-]+)\)/g, (_, name: string) => {
      const size = sizes.get(name);
      if (!size) throw new Error(`${SIZES} has no size called ${name}.`);
      return /\)\s+(and|or)\s/.test(size) ? `(${expand(size)})` : size;
    });
  }

  return {
    postcss: {
      plugins: [
        {
          postcssPlugin: 'named-sizes',
          // On exit, since CSS modules add what a class `composes` only then.
          OnceExit(sheet) {
            sheet.walkAtRules(/^(media|container)$/, (rule) => {
              rule.params = expand(rule.params);
            });
          },
        },
      ],
    },
  };
}
