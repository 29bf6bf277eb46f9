// What holds for every format, shown on its fixture.

import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJsonFile } from '../../src/files/json-text';
import { parseGameLink } from '../../src/files/link';
import { checkPreset } from '../../src/files/preset-file';
import { makePresetCode, parsePresetCode } from '../../src/files/preset-link';
import { checkSave } from '../../src/files/save';
import { checkTowers } from '../../src/files/tower-file';
import { deckFileOf } from '../../src/games/carbon/deck-file';
import { CATALOGUE } from '../../src/games/catalogue';
import { checkMap, mapFileOf } from '../../src/games/power-grid/map-file';
import { InputError } from '../../src/input/input-error';
import { createMatch } from '../../src/match/engine/match';
import { replayOf } from '../../src/match/host/replay';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { builtInDeck, checkDeck, deckText } from '../decks';

const RUNS = { seed: 1, numRuns: 300 };

async function openSave({ setup, record }) {
  const match = createMatch(await CATALOGUE[setup.game].load(), setup, record);
  const replay = replayOf(match);
  for (let step = 0; step <= replay?.lastStep; step++) {
    replay.goTo(step);
    expect(replay.client.store.getState().tower.flat().every(Number.isFinite)).toBe(true);
  }
}

async function deal(game, players, choices) {
  const seats = players.map((player) => seatFor(player));
  const setup = { game, seats, preset: PRESETS.standard, seed: 1, ...choices };
  const { pending } = createMatch(await CATALOGUE[game].load(), setup).store.getState();
  expect(pending).not.toHaveLength(0);
}

const dealFrom = (deck) =>
  deal(deck.game, Array(4).fill('human'), { choices: { deck: deckFileOf(deck) } });

async function dealOn(map) {
  const choices = { map: mapFileOf(map) };
  for (const seats of [2, 4, 6]) await deal('power-grid', Array(seats).fill('human'), { choices });
}

const follow = (link) =>
  link && deal(link.game, link.seats, { preset: PRESETS[link.preset], seed: link.seed ?? 1 });

const shareInLink = (preset) => expect(parsePresetCode(makePresetCode(preset))).toEqual(preset);

function measureBlocks(towers) {
  const blocks = towers.flatMap((tower) => tower.blocks);
  const figures = blocks.flatMap(({ x, z, yaw, drop, vx }) => [x, z, yaw, drop, vx]);
  expect(figures.every(Number.isFinite)).toBe(true);
}

/** A sample, its reader, a use for what is read, and a key that lies deep in the file. */
const FORMATS = [
  ['preset-v1.json', checkPreset, shareInLink, 'sway'],
  ['deck-v1.json', checkDeck, dealFrom, 'demand'],
  ['deck-v2.json', checkDeck, dealFrom, 'demand'],
  ['map-v1.json', checkMap, dealOn, 'cost'],
  ['save-v1.json', checkSave, openSave, 'steadiness'],
  ['tower.json', checkTowers, measureBlocks, 'x'],
];

/** The reader's complaint, or nothing if it reads a value that can then be put to use. */
async function complaintOf(read, putToUse) {
  let value;
  try {
    value = await read();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  await putToUse(value);
  return '';
}

/** One short line, with none of a library's own wording. */
const CLEAR = /^(?!.*(undefined|Invalid \w+:)).{0,400}$/;

const isContainer = (value) => typeof value === 'object' && value !== null;

function withKeysReversed(value) {
  if (Array.isArray(value)) return value.map(withKeysReversed);
  if (!isContainer(value)) return value;
  const entries = Object.entries(value).toReversed();
  return Object.fromEntries(entries.map(([key, each]) => [key, withKeysReversed(each)]));
}

/** Follows the turns for as long as there is a way down. */
function placeIn(container, [turn, ...turns]) {
  const keys = Object.keys(container);
  const key = keys[turn % keys.length];
  const deeper = turns.length > 0 && isContainer(container[key]);
  return deeper ? placeIn(container[key], turns) : [container, key];
}

const ODD_VALUE = fc.oneof(
  fc.constantFrom(null, true, 0, -1, 0.5, 1e9, 1e300, '', '1', 'constructor', '__proto__', [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

const DAMAGE = {
  replace: (parent, key, odd) => (parent[key] = odd),
  remove: (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
  add: (parent, key) =>
    Array.isArray(parent) ? parent.push(parent[key]) : (parent[`${key}s`] = parent[key]),
};

describe.each(FORMATS)('%s', (fixture, check, putToUse, key) => {
  const bytes = readFileSync(`tests/fixtures/${fixture}`);
  const read = (file) => readJsonFile(file, check);

  test('reads the same in UTF-16, with CRLF, comments, trailing commas and other key orders', async () => {
    const text = JSON.stringify(withKeysReversed(JSON.parse(bytes)), null, '\t')
      .replaceAll(/\n(?=\t*[\]}])/g, ', // the last\n')
      .replaceAll('\n', '\r\n');
    const edited = Buffer.from(`\uFEFF/* mine */${text}`, 'utf16le');
    expect(await read(edited)).toEqual(await read(bytes));
  });

  test('a fault is named with its line', async () => {
    const lines = JSON.stringify(JSON.parse(bytes), null, 1).split('\n');
    const at = lines.findLastIndex((line) => line.includes(`"${key}": `));
    const faultWith = (text) =>
      complaintOf(() => read(Buffer.from(lines.with(at, text).join('\r\n'))));
    expect(await faultWith(`"${key}": [],`)).toContain(`(line ${at + 1}, column`);
    expect(await faultWith(`"${key}z": 1,`)).toContain(`(line ${at + 1}, column`);
  });

  test('with any one value damaged, it is refused or is fit for use', async () => {
    const turns = fc.array(fc.nat(), { minLength: 1, maxLength: 8, size: 'max' });
    const damage = fc.constantFrom(...Object.keys(DAMAGE));
    await fc.assert(
      fc.asyncProperty(turns, damage, ODD_VALUE, async (way, how, odd) => {
        const file = JSON.parse(bytes);
        DAMAGE[how](...placeIn(file, way), odd);
        const damaged = Buffer.from(JSON.stringify(file));
        expect(await complaintOf(() => read(damaged), putToUse)).toMatch(CLEAR);
      }),
      RUNS,
    );
  });

  test('with any one byte damaged, it is refused or is fit for use', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(bytes.length - 1), fc.nat(255), async (index, byte) => {
        const damaged = Uint8Array.from(bytes).with(index, byte);
        expect(await complaintOf(() => read(damaged), putToUse)).toMatch(CLEAR);
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 4 },
    );
  });
});

test('a missing key is named with the line of the row that lacks it', async () => {
  const lines = deckText(await builtInDeck('power-on')).split('\n');
  const at = lines.findIndex((line) => line.includes('"cities"')) + 3;
  const edited = lines.with(at, lines[at].replace(/"name": ".*?", /, '')).join('\n');
  await expect(readJsonFile(Buffer.from(edited), checkDeck)).rejects.toThrow(
    `cities[2]: name: is missing (line ${at + 1}, column 5)`,
  );
});

test('a game link with anything typed into it is refused, or can be dealt', async () => {
  const link = 'game=power-on&seats=human,regular,expert&preset=harder&seed=7';
  const typed = fc.string({ unit: 'binary', maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.nat(link.length), fc.nat(3), typed, async (at, lost, text) => {
      const query = new URLSearchParams(link.slice(0, at) + text + link.slice(at + lost));
      expect(await complaintOf(() => parseGameLink(query), follow)).toMatch(CLEAR);
    }),
    RUNS,
  );
});
