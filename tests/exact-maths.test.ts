import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from './cli/run';

const FOLDERS = ['rules', 'physics', 'hands', 'risk', 'games', 'match'];
// prettier-ignore
const APPROXIMATED = [
  'acos', 'acosh', 'asin', 'asinh', 'atan', 'atan2', 'atanh', 'cbrt', 'cos', 'cosh', 'exp', 'expm1',
  'hypot', 'log', 'log10', 'log1p', 'log2', 'pow', 'sin', 'sinh', 'tan', 'tanh',
];
const PLANTED = [
  ...APPROXIMATED.map((name) => `Math.${name}(x)`),
  'Math.random() * x',
  "Math['tanh'](x)",
  'globalThis.Math.tanh(x)',
  '{ const { tanh } = Math; return tanh(x); }',
  'x ** 2',
  '2 ** x',
  '(x **= 3)',
];
const ALLOWED = ['Math.sqrt(Math.abs(x)) * Math.PI', 'x % 2 ** 32'];

test('the linter catches all maths that differs between engines, wherever a game is decided', () => {
  const root = dirname(scratch('package.json', { type: 'module' }));
  for (const path of ['.oxlintrc.json', 'scripts/lint-plugin.js']) cpSync(path, join(root, path));
  const lines = [...PLANTED, ...ALLOWED].map(
    (body, index) => `export const f${index} = (x: number) => ${body};`,
  );
  for (const folder of [...FOLDERS, 'scene']) {
    mkdirSync(join(root, 'src', folder), { recursive: true });
    writeFileSync(join(root, 'src', folder, 'planted.ts'), lines.join('\n'));
  }

  const linter = resolve('node_modules/oxlint/bin/oxlint');
  const { status, stdout } = spawnSync(
    process.execPath,
    [linter, '--format', 'json', '--threads', '1'],
    {
      cwd: root,
      encoding: 'utf8',
    },
  );
  const caught = JSON.parse(stdout)
    .diagnostics.filter(({ code }) => code.includes('exact-maths'))
    .map(({ filename, labels }) => `${filename.split(/[/\\]/)[1]}:${labels[0].span.line}`);
  const planted = FOLDERS.flatMap((folder) => PLANTED.map((_, index) => `${folder}:${index + 1}`));
  expect(caught.toSorted()).toEqual(planted.toSorted());
  expect(status).not.toBe(0);
});
