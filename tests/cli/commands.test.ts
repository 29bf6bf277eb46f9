import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { COMMAND, json, run, scratch } from './run';

const GAME = ['simulate', '--game', 'power-failure'];
const PRESET = 'tests/fixtures/preset-v1.json';
const QUICK_TOWERS = ['--preset', 'harder', '--hand', 'novice'];

test('stack answers with a list, for a tower that stands, one that falls and one that never rests', async () => {
  const tower = (x) => ({
    shape: 'cube',
    blocks: [
      { x: 0, z: 0 },
      { x, z: 0 },
    ],
  });
  const [stands, falls, slides] = await json(
    'stack',
    scratch('towers.json', [
      tower(0.45),
      tower(0.55),
      { shape: 'cube', friction: 0, blocks: [{ vx: 0.1 }] },
    ]),
    '--hold',
    '1',
  );
  const at = (x, y) => ({
    x: expect.closeTo(x, 3),
    y: expect.closeTo(y, 3),
    z: expect.closeTo(0, 3),
  });
  expect(stands).toEqual({
    fellAt: null,
    drift: expect.closeTo(0, 5),
    gravity: 100,
    poses: [at(0, 0.5), at(0.45, 1.5)],
  });
  expect(slides).toMatchObject({ fellAt: null, restlessAt: 1, drift: null });
  expect(falls).toMatchObject({
    fellAt: 2,
    drift: null,
    poses: [{}, { y: expect.closeTo(0.5, 2) }],
  });
});

test('simulate plays a whole game in the physics, and check replays its save', async () => {
  const folder = scratch('saves');
  const { games } = await json(
    ...GAME,
    '--seats',
    'novice,regular',
    '--preset',
    'harder',
    '--save',
    folder,
  );
  const [{ winners, scores, collapses, turns, rounds }] = games;
  expect(scores[winners[0]]).toBe(Math.max(...scores));
  expect(collapses).toBeGreaterThan(0);
  expect(rounds).toBe(Math.ceil(turns / 2));

  const [save] = readdirSync(folder);
  expect(await json('check', join(folder, save))).toMatchObject({
    kind: 'save',
    replays: true,
    result: { scores },
  });
});

test('simulate counts the blocks of a tower game, and gives each collapse a cause', async () => {
  const folder = scratch('saves');
  const seats = ['--seats', 'learner,casual', '--tower', 'odds', '--save', folder];
  const [{ blocks, causes, collapses }] = (await json(...GAME, ...seats, ...QUICK_TOWERS)).games;
  const { moves } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), 'utf8')).record;
  expect(blocks).toBe(moves.filter(({ type }) => type === 'stack').length);
  expect(Object.keys(causes)).toEqual(['activate', 'build', 'take', 'event', 'bump']);
  expect(collapses).toBeGreaterThan(0);
  expect(causes.activate + causes.build + causes.take).toBe(collapses);
  expect([causes.event, causes.bump]).toEqual([0, 0]);
});

test.each(['reactor-99', 'power-grid', 'power-play'])('%s has no learner bot', async (game) => {
  const { status, stderr } = await run('simulate', '--game', game, '--seats', 'novice,learner');
  expect(status).toBe(2);
  expect(stderr).toContain(`--seats: ${game} has no learner bot; use random, novice, regular`);
});

describe('lab', () => {
  const LAB = ['lab', ...QUICK_TOWERS, '--towers', '4', '--workers', '1'];

  test('--blocks lists every block that was placed, and changes no tower', async () => {
    const [plain, { heights, blocks }] = [await json(...LAB), await json(...LAB, '--blocks')];
    expect([plain.heights, plain.blocks]).toEqual([heights, undefined]);
    const placed = heights.flatMap((top) =>
      Array.from({ length: top - 3 }, (_, block) => ({
        height: 3 + block,
        fell: 4 + block === top,
      })),
    );
    expect(blocks).toMatchObject(placed);
    for (const { risk, margin } of blocks) {
      expect(risk).toBeGreaterThan(0);
      expect(risk).toBeLessThanOrEqual(1);
      expect(margin).toBeLessThan(1);
    }
  });

  test('--handicap raises the towers, and lowers the risk that is shown', async () => {
    const [none, strong] = [
      await json(...LAB, '--blocks'),
      await json(...LAB, '--blocks', '--handicap', 'strong'),
    ];
    expect(strong.median).toBeGreaterThan(none.median);
    expect(strong.blocks[0].risk).toBeLessThan(none.blocks[0].risk);
  });

  test('--handicap refuses a level that there is not', async () => {
    const { status, stderr } = await run(...LAB, '--handicap', 'huge');
    expect(status).toBe(2);
    expect(stderr).toMatch(/--handicap.*"huge".*none, light, fair or strong/);
  });
});

describe('the same seed gives the same output, whatever the number of workers', () => {
  test.each([
    ['simulate', [...GAME, '--seats', 'novice,random,novice', '--games', '4', '--tower', 'odds']],
    ['lab', ['lab', ...QUICK_TOWERS, '--towers', '5']],
  ])('%s', async (_, args) => {
    const one = await json(...args, '--workers', '1');
    expect(await json(...args, '--workers', '2')).toEqual(one);
    expect(await json(...args, '--seed', '2', '--workers', '1')).not.toEqual(one);
  });
});

test('lab draws a histogram for people, and its progress on standard error', async () => {
  const { stdout, stderr } = await run('lab', ...QUICK_TOWERS, '--towers', '8', '--workers', '1');
  const counts = [...stdout.matchAll(/^ +\d+ . #+ +(\d+)$/gm)].map(([, count]) => Number(count));
  expect(counts.reduce((sum, count) => sum + count)).toBe(8);
  expect(stderr).toContain('8 of 8 towers');
});

test('preset prints a file that check knows', async () => {
  const file = scratch('mine.json', await json('preset', 'all-upright'));
  expect(await json('check', file)).toEqual({
    kind: 'preset',
    name: 'all-upright',
    shapes: ['hex'],
  });
});

test('tune writes a preset that differs only in the shape that was tuned, though its progress goes to a closed pipe', async () => {
  const out = scratch('tuned.json');
  const command = spawn(process.execPath, [
    COMMAND,
    'tune',
    '--preset',
    PRESET,
    '--hand',
    'novice',
    '--median',
    '7',
    '--out',
    out,
    '--json',
  ]);
  command.stderr.destroy();
  const [answer, [status]] = await Promise.all([text(command.stdout), once(command, 'exit')]);
  const [before, after] = [PRESET, out].map((path) => JSON.parse(readFileSync(path, 'utf8')));
  expect([status, JSON.parse(answer).median]).toEqual([0, 7]);
  expect(after).toMatchObject({ kind: 'preset', cube: before.cube, bumps: before.bumps });
});

test('check opens a preset whose starting tower cannot stand, and says so', async () => {
  const preset = JSON.parse(readFileSync(PRESET));
  Object.assign(preset.hex, { start: Array(6).fill('upright'), thickness: 0.3, tableSoftness: 1 });
  expect((await json('check', scratch('six.json', preset))).warnings).toEqual([
    expect.stringContaining('cannot stand'),
  ]);
});

test('check says what a backup holds', async () => {
  expect(await json('check', 'tests/fixtures/backup-v1.json')).toMatchObject({
    kind: 'backup',
    saves: 2,
    presets: 1,
    decks: 1,
    maps: 1,
  });
});

test('tune exits with 1 and writes nothing when the median is out of reach', async () => {
  const out = scratch('tuned.json');
  const { status, stderr } = await run('tune', '--median', '2', '--out', out);
  expect({ status, written: existsSync(out) }).toEqual({ status: 1, written: false });
  expect(stderr).toContain('out of reach');
});

describe('bad input exits with 2 and one line that names the place and the cause', () => {
  test.each([
    [['stack', 'nowhere.json'], 'nowhere.json: no such file'],
    [['stack', 'tests'], 'tests: is a folder'],
    [['stack', 'package.json'], 'package.json: unknown key "name"'],
    [['check', 'package.json'], 'package.json: kind: is missing'],
    [[...GAME, '--seats', 'human,regular'], '--seats: "human" cannot be simulated'],
    [[...GAME, '--seats', 'regular'], '--seats: power-failure needs 2 to 4 seats'],
    [
      [...GAME, '--seats', 'regular,regular', '--games', '1.5'],
      '--games: "1.5" is not a whole number',
    ],
    [
      [...GAME, '--seats', 'regular,regular', '--preset', PRESET, '--tower', 'odds'],
      'bumps need the physics',
    ],
    [['lab', '--preset', 'all-upright', '--shape', 'cube'], 'no settings for cube blocks'],
    [['lab', '--towrs', '5'], "unknown option '--towrs'"],
    [['tune', '--median', '9', '--out', 'no/where.json'], 'no/where.json: no such file or folder'],
    [['tune', '--median', '9', '--out', 'package.json/x.json'], 'package.json/x.json: '],
    [['stak'], '"stak" is not a command'],
  ])('%j', async (args, message) => {
    const { status, stdout, stderr } = await run(...args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
  });
});
