import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE, GAME_IDS } from '../src/games/catalogue';
import { BOXES } from '../src/ui/games/boxes';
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
  ['files/planted', 'rules/nim/heap', 'shared-code-imports-no-game'],
  ['ui/shelf/naming', 'ui/games/carbon/cards', 'shared-code-imports-no-game'],
  ['solo/planted', 'rules/nim/heap', 'solo-and-workshop-import-only-tower-games'],
  ['games/catalogue', 'games/nim/game', 'lists-import-only-entries-and-boxes'],
  ['games/nim/game', 'rules/chess/board', 'no-game-imports-another'],
  ['ui/main', 'ui/unlisted/screen', UNLISTED],
  ['unlisted/planted', 'rules/core/contract', UNLISTED],
] as const;

const ALLOWED = [
  ['ui/App', 'ui/match/screen'],
  ['ui/match/screen', 'match/client'],
  ['ui/match/screen', 'ui/games/boxes'],
  ['ui/games/boxes', 'ui/stacking/stage'],
  ['ui/games/boxes', 'ui/games/nim/box'],
  ['games/catalogue', 'games/nim/entry'],
  ['solo/daily', 'rules/carbon/cards'],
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

const SHARED_FILES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => /\.(tsx?|css)$/.test(path))
  .filter((path) => !/^(rules|games|ui\/games)\/(?!core\/)[^/]+\//.test(path));

test.each(GAME_IDS)('only the two lists know %s by its id or its title', (id) => {
  const named = new RegExp(`(?<![\\w-])(${id}|${BOXES[id].title})(?![\\w-])`);
  // Solo play and the workshop are made for the tower games.
  const isExempt = (path) =>
    CATALOGUE[id].shape && /^(solo|ui\/solo|lab\/games|ui\/workshop)\//.test(path);
  const knowing = SHARED_FILES.filter(
    (path) => !isExempt(path) && named.test(readFileSync(join('src', path), 'utf8')),
  );
  expect(knowing.toSorted()).toEqual(['games/catalogue.ts', 'ui/games/boxes.ts']);
});
