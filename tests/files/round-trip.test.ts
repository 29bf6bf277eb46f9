// Whatever the product writes, it reads. A format joins with a row in FORMATS.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { tunedPreset } from '../../src/cli/commands/tune';
import { JOBS } from '../../src/cli/jobs';
import { formatJson } from '../../src/cli/output';
import { BACKUP_LISTS, checkBackup, writeBackup } from '../../src/files/backup';
import { readJsonFile } from '../../src/files/json-text';
import { checkPreset, presetFileOf } from '../../src/files/preset-file';
import { makePresetCode, parsePresetCode } from '../../src/files/preset-link';
import { checkSave, saveOf } from '../../src/files/save';
import { csvOf, xlsxOf } from '../../src/files/sheets/sheet-file';
import { CATALOGUE, GAME_IDS, TOWER_GAME_IDS } from '../../src/games/catalogue';
import { checkMap, MAP_FORMAT } from '../../src/games/power-grid/map-file';
import { tune } from '../../src/lab/tune';
import { stackByOdds } from '../../src/match/engine/by-odds';
import { createMatch } from '../../src/match/engine/match';
import { playNext } from '../../src/match/engine/play-out';
import { seatFor } from '../../src/match/seat';
import { settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { checkDeck, deckText } from '../decks';
import { validDeckFiles } from '../games/carbon/random-decks';
import { deckFiles, mapFiles, presets, setups } from './arbitraries';
import { readDeck } from './sheets';

const fileOf = (check) => (text) => readJsonFile(Buffer.from(text), check);

/** A pose may hold -0, which JSON writes as 0. */
const asJson = (value) => JSON.parse(JSON.stringify(value));

const PRESET = { write: (preset) => formatJson(presetFileOf(preset)), read: fileOf(checkPreset) };

/** A cell keeps no spaces at its ends, and UTF-8 has no halves of characters. */
const asTyped = (key, value) => (key === 'name' ? value.toWellFormed().trim() : value);

const SHEET = {
  values: fc.oneof(...TOWER_GAME_IDS.map(deckFiles), validDeckFiles),
  make(file) {
    // A row without a copy is no part of a deck, so its figures are written in no format.
    const actions = file.actions.filter(({ backs }) => backs.length > 0);
    return checkDeck(JSON.parse(JSON.stringify({ ...file, actions }), asTyped));
  },
};

const SAVE = {
  write: (match) => JSON.stringify(saveOf(match)),
  read: fileOf(checkSave),
  holds: (match) => ({
    setup: match.setup,
    record: asJson(saveOf(match).record),
    replays: true,
    movesInFile: match.store.getState().moves.length,
  }),
};

/** A search that is first far off, so that it turns the settings to or past the end of their range. */
async function tuned([preset, firstHeight, target]) {
  const heights = [firstHeight, target + 1.2];
  const measure = async () => [heights.shift() ?? target];
  const settings = settingsFor(preset, preset.hex ? 'hex' : 'cube');
  const tuning = await tune({ settings, seed: 1 }, target, measure);
  fc.pre(tuning.reached);
  return tunedPreset(preset, tuning.settings, target);
}

async function played(setup) {
  const match = createMatch(await CATALOGUE[setup.game].load(), setup, undefined, stackByOdds);
  for (let move = 0; move < 12 && !match.store.getState().result; move++) await playNext(match);
  return match;
}

async function backedUp([preset, deck, map, setup]) {
  return {
    madeAt: new Date(0).toISOString(),
    ...Object.fromEntries(BACKUP_LISTS.map((list) => [list, []])),
    presets: [{ id: 'a', value: presetFileOf(preset) }],
    decks: [{ id: 'b', value: { file: deck } }],
    maps: [{ id: 'c', value: { file: map } }],
    saves: [{ id: 'd', value: { save: asJson(saveOf(await played(setup))) } }],
  };
}

const withFile = (tables, key, files) =>
  fc.tuple(tables, files).map(([setup, file]) => ({ ...setup, choices: { [key]: file } }));

/**
 * `values` are generated, and `make` turns one into what the product holds. That is written and
 * read, and must come back whole: as itself, or as what `holds` says.
 */
const FORMATS = {
  'a preset': { values: presets, ...PRESET },
  'a preset link': {
    values: presets,
    write: (preset) => `?preset=${makePresetCode(preset)}`,
    read: (query) => parsePresetCode(new URLSearchParams(query).get('preset')),
  },
  'a tuned preset': {
    values: fc.tuple(
      presets,
      fc.constantFrom(7.5, 25),
      fc.double({ min: 9, max: 20, noNaN: true }),
    ),
    make: tuned,
    ...PRESET,
  },
  'a deck': {
    values: fc.oneof(...TOWER_GAME_IDS.map(deckFiles)),
    make: (file) => checkDeck(file),
    write: deckText,
    read: fileOf(checkDeck),
  },
  'a deck as CSV': { ...SHEET, write: (deck) => csvOf(deck.game, deck), read: readDeck },
  'a deck as a workbook': {
    ...SHEET,
    write: (deck) => xlsxOf(deck.game, deck),
    read: (bytes) => readDeck(bytes, 'box.xlsx'),
    runs: 12,
  },
  'a map': {
    values: mapFiles,
    make: checkMap,
    write: MAP_FORMAT.write,
    read: fileOf(checkMap),
    runs: 6,
  },
  ...Object.fromEntries(
    GAME_IDS.map((game) => [
      `a save of ${game}`,
      { values: setups(game), make: played, ...SAVE, runs: 3 },
    ]),
  ),
  'a save with a deck': {
    values: fc.oneof(
      ...TOWER_GAME_IDS.map((game) => withFile(setups(game), 'deck', deckFiles(game))),
    ),
    make: played,
    ...SAVE,
    runs: 6,
  },
  'a save with a map': {
    values: withFile(setups('power-grid', { fewestSeats: 2, mostSeats: 3 }), 'map', mapFiles),
    make: played,
    ...SAVE,
    runs: 3,
  },
  'a save by simulate': {
    values: setups('reactor-99'),
    make: async (setup) => ({ setup, ...(await JOBS.playGame(setup, 'physics', true)) }),
    write: ({ save }) => save,
    read: fileOf(async (file) => {
      const { setup, record } = await checkSave(file);
      return { setup, result: (await CATALOGUE[setup.game].load()).rules.result(record.state) };
    }),
    holds: ({ setup, result }) => ({ setup, result }),
    runs: 2,
  },
  'a backup': {
    values: fc.tuple(presets, deckFiles('power-on'), mapFiles, setups('power-failure')),
    make: backedUp,
    write: (backup) => writeBackup(backup).text,
    read: fileOf(checkBackup),
    runs: 2,
  },
};

const itself = (value) => value;

test.each(Object.keys(FORMATS))('%s is read as it was written', async (format) => {
  const { values, make = itself, write, read, holds = itself, runs = 25 } = FORMATS[format];
  await fc.assert(
    fc.asyncProperty(values, async (value) => {
      const made = await make(value);
      expect(await read(await write(made))).toEqual(holds(made));
    }),
    { seed: 1, numRuns: runs, endOnFailure: true },
  );
});

test('a game of more than 20,000 moves is read as it was written', async () => {
  const seats = [seatFor('human'), seatFor('human')];
  const setup = { game: 'power-play', seats, preset: PRESETS.standard, choicesWait: true, seed: 1 };
  const match = createMatch(await CATALOGUE[setup.game].load(), setup);
  const legalMoves = () => match.rules.moves(match.view(match.store.getState().pending[0].by));
  const anOrder = () => legalMoves().find(({ type }) => type === 'order');
  while (!anOrder()) match.play(legalMoves()[0]);
  for (let order = 0; order < 3; order++) match.play(anOrder());

  // The last two orders undo each other, so they can be given any number of times.
  const save = saveOf(match);
  const moves = [...save.record.moves, ...Array(10_000).fill(save.record.moves.slice(-2)).flat()];
  const text = JSON.stringify({ ...save, record: { ...save.record, moves } });
  expect(await SAVE.read(text)).toMatchObject({ replays: true, movesInFile: moves.length });
});
