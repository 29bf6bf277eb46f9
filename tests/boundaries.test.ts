import { spawnSync } from 'node:child_process';
import { appendFileSync, copyFileSync, mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './cli/run';

const UNLISTED = 'folder-is-listed-in-dependency-cruiser-js';

/** A module under src/, what it imports, and the rule that this breaks. */
const FORBIDDEN = [
  ['rules/core/planted', 'physics/pose', 'rules-imports-one-way'],
  ['ui/kit/planted', 'ui/stacking/stage', 'ui-kit-imports-one-way'],
  ['ui/stacking/planted', 'ui/games/boxes', 'ui-stacking-imports-one-way'],
  ['ui/games/planted', 'ui/help/page', 'ui-games-imports-one-way'],
  ['ui/shelf/planted', 'ui/match/screen', 'ui-shelf-imports-one-way'],
  ['ui/guide/planted', 'ui/App', 'ui-guide-imports-one-way'],
  ['ui/match/hosting', 'match/host/host', 'the-page-knows-only-its-client'],
  ['ui/match/peeking', 'match/engine/match', 'the-page-knows-only-its-client'],
  ['ui/main', 'ui/unlisted/screen', UNLISTED],
  ['unlisted/planted', 'rules/core/contract', UNLISTED],
] as const;

const ALLOWED = [
  ['ui/App', 'ui/match/screen'],
  ['ui/match/screen', 'match/client'],
  ['ui/match/screen', 'ui/games/boxes'],
  ['ui/games/boxes', 'ui/stacking/stage'],
] as const;

// With the wrong TypeScript, dependency-cruiser reads no module and passes everything.
test('the import check catches each planted import, even of types alone, and no other', () => {
  const root = dirname(scratch('package.json', { type: 'module' }));
  function append(module: string, text: string) {
    const file = join(root, 'src', `${module}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, `${text}\n`);
  }
  for (const [from, to] of [...FORBIDDEN, ...ALLOWED]) {
    append(from, `import type {} from './${relative(dirname(from), to).replaceAll('\\', '/')}';`);
    append(to, 'export {};');
  }
  append('physics/pose', "export type { Mesh } from 'three';");
  copyFileSync('.dependency-cruiser.js', join(root, '.dependency-cruiser.js'));
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');

  const cruiser = resolve('node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const { status, stdout } = spawnSync(process.execPath, [cruiser, 'src'], {
    cwd: root,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1' },
  });
  const found = [...stdout.matchAll(/error (\S+): src\/(\S+)\.ts/g)].map(
    ([, rule, from]) => `${from} ${rule}`,
  );
  const planted = FORBIDDEN.map(([from, , rule]) => `${from} ${rule}`);
  expect(found.toSorted()).toEqual(
    [...planted, 'physics/pose library-belongs-to-scene'].toSorted(),
  );
  expect(status).not.toBe(0);
});
