import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';

const PAGES = [
  ...readdirSync('.'),
  ...readdirSync('docs', { recursive: true, encoding: 'utf8' }).map((file) => join('docs', file)),
].filter((file) => file.endsWith('.md'));

const read = (page: string) => readFileSync(page, 'utf8');
const prose = (page: string) => read(page).replaceAll(/```[^]*?```/g, '');
const allOf = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, one]) => one);

/** As GitHub makes them from the headings. */
function anchorsOf(page: string): string[] {
  return allOf(prose(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page: string) {
  return allOf(prose(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, file: path ? join(dirname(page), path) : page, anchor };
  });
}

describe.each(PAGES)('%s', (page) => {
  test('links only to files and headings that exist', () => {
    const broken = linksOf(page).filter(
      ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
    );
    expect(broken.map(({ link }) => link)).toEqual([]);
  });

  test('names only paths that exist', () => {
    const paths = allOf(read(page), /(?<![\w/])((?:src|tests|scripts|bench)\/[\w./-]*\w)/g);
    // `ID` stands for any game.
    expect(paths.filter((path) => !existsSync(path.split(/\bID\b/)[0]))).toEqual([]);
  });
});

test('the README links to every page', () => {
  const linked = ['README.md', ...linksOf('README.md').map(({ file }) => file)];
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});

test('the example game imports only names that its modules export', () => {
  const blocks = allOf(read('docs/contributors/adding-a-game.md'), /```tsx?\n([^]*?)```/g);
  const imports = blocks.flatMap((code) =>
    [...code.matchAll(/^import (?:type )?\{(.*)\} from '(.*)';/gm)].map(([, names, from]) => ({
      names: allOf(names, /(?:type )?(\w+)(?: as \w+)?/g),
      module: join('src', dirname(/^\/\/ (\S+)/.exec(code)[1]), from),
    })),
  );
  const shared = imports.filter(({ module }) => !/\bnim\b/.test(module));
  expect(shared.length).toBeGreaterThan(15);
  for (const { names, module } of shared) {
    const source = read(existsSync(`${module}.ts`) ? `${module}.ts` : `${module}.tsx`);
    expect(allOf(source, /^export \w+ (\w+)/gm), module).toEqual(expect.arrayContaining(names));
  }
});
