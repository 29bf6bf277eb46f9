import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { parseJsonFile } from '../../src/files/json-text';
import { checkSave, saveOf } from '../../src/files/save';
import { CATALOGUE, GAME_IDS } from '../../src/games/catalogue';
import { powerFailure } from '../../src/games/power-failure/game';
import { stackByOdds } from '../../src/match/engine/by-odds';
import { createMatch } from '../../src/match/engine/match';
import { playOut } from '../../src/match/engine/play-out';
import { faceless } from '../decks';
import { matchOf, playUntil, setupOf } from '../match/matches';
import { setupFor, stagedGame } from '../staged-games';

let match;
const saved = () => JSON.parse(JSON.stringify(saveOf(match)));

beforeAll(async () => {
  match = matchOf();
  const hasTaken = (moves) => moves.some(({ type }) => type === 'take');
  await playUntil(match, (now) => now.tower.length >= 5 && hasTaken(now.moves) && !now.towerAction);
});

test('a save opens as the game that was saved', async () => {
  const { setup, record, replays } = await checkSave(saved());
  expect(replays).toBe(true);
  expect(setup).toEqual(match.setup);
  expect(JSON.stringify(createMatch(powerFailure, setup, record).view(0))).toBe(
    JSON.stringify(match.view(0)),
  );
});

test('a save of version 1 opens whole, and plays on to the end', async () => {
  const file = parseJsonFile(readFileSync('tests/fixtures/save-v1.json'));
  const { setup, record } = await checkSave(file);
  expect(faceless(record)).toEqual(faceless({ ...file.record, revision: 2 }));
  const { winners } = await playOut(createMatch(powerFailure, setup, record, stackByOdds));
  expect(winners).not.toHaveLength(0);
});

test('a save with a bot that its game lacks is refused, naming the seat', async () => {
  const game = await CATALOGUE['reactor-99'].load();
  const setup = setupFor(['human', 'learner'], 1, 'reactor-99');
  await expect(checkSave(saveOf(createMatch(game, setup)))).rejects.toThrow(
    'setup.seats[1].player: reactor-99 has no learner bot',
  );
});

test('a save keeps a rival’s style', async () => {
  const file = saved();
  file.setup.seats[1].style = 'traps';
  const { setup, record } = await checkSave(file);
  expect(saveOf(createMatch(powerFailure, setup, record)).setup.seats[1].style).toBe('traps');
});

describe('a damaged save is refused, naming the place', () => {
  test.each([
    [
      'a style that the game lacks',
      ({ setup }) => (setup.seats[1].style = 'constructor'),
      'setup.seats[1].style: "constructor" is unknown; use coal',
    ],
    [
      'an illegal move',
      ({ record }) => (record.moves[0].seat ^= 1),
      'record.moves[0]: illegal move',
    ],
    [
      'a made-up move',
      ({ record }) => (record.moves[2] = { type: 'cheat' }),
      'record.moves[2].type: must be "take", "build"',
    ],
    [
      'a move from a seat that is not at the table',
      ({ record }) => (record.moves[0].seat = 9),
      'record.moves[0].seat: must be a whole number from 0 to 1, not 9',
    ],
    [
      'a move with a field of the wrong kind',
      ({ record }) => (record.moves[0].card = 7),
      'record.moves[0].card: must be text in quotes, not 7',
    ],
    [
      'an unknown key in a legal move',
      ({ record }) => (record.moves.findLast(({ type }) => type === 'take').note = 'mine'),
      /record\.moves\[\d+\]: unknown key "note"; the keys are type, seat, card/,
    ],
    [
      'a misspelt key in a move',
      ({ record }) => {
        const { card, ...rest } = record.moves[0];
        record.moves[0] = { ...rest, crad: card };
      },
      'record.moves[0]: unknown key "crad"',
    ],
    [
      'an edited snapshot',
      ({ record }) => (record.state.collapses = 9),
      'record.state.collapses: is not what',
    ],
    [
      'a pose that is none, in a tower that only a replay would draw',
      ({ record }) => (record.moves.find(({ blocks }) => blocks).blocks[0][1] = 'high'),
      '.blocks[0][1]: must be a number',
    ],
    [
      'a deal for other seats',
      ({ record }) => (record.options.seats = 1e9),
      'record.options.seats',
    ],
    [
      'an unknown option',
      ({ record }) => (record.options.discardWait = true),
      'record.options: unknown key "discardWait"; did you mean "discardsWait"?',
    ],
    ['no options', ({ record }) => (record.options = null), 'record.options'],
    ['a seat too many', ({ setup }) => setup.seats.push(setup.seats[0]), '3 seats'],
    ['a seat too few', ({ setup }) => setup.seats.pop(), 'setup.seats: power-failure needs 2 to 4'],
    [
      'a bot with no hand',
      ({ setup }) => (setup.seats[1].hand = null),
      'setup.seats[1]: a bot needs a hand',
    ],
    [
      'a first seat that is not at the table',
      ({ setup }) => (setup.first = 2),
      'setup.first: must be a whole number from 0 to 1',
    ],
    ['a bad preset', ({ setup }) => (setup.preset.hex.sway = 9), 'setup.preset.hex.sway: must be'],
    ['newer rules', ({ record }) => record.revision++, 'from a newer Carbon Tower'],
    ['a newer format', (save) => save.version++, 'from a newer Carbon Tower'],
  ])('%s', async (_, damage, message) => {
    const save = saved();
    damage(save);
    await expect(checkSave(save)).rejects.toThrow(message);
  });
});

test('an unknown key deep in a move is refused too', async () => {
  const aimed = stagedGame(['human', 'human'], ({ turn }) => turn.discounts.length > 0);
  const save = JSON.parse(JSON.stringify(saveOf(aimed)));
  save.record.moves.findLast(({ target }) => target).target.twice = true;
  await expect(checkSave(save)).rejects.toThrow(/moves\[\d+\]\.target: unknown key "twice"/);
});

test('under revised rules the snapshot opens, though the moves no longer replay', async () => {
  const save = saved();
  save.record.moves[0].seat ^= 1;
  powerFailure.rules.revision++;
  onTestFinished(() => void powerFailure.rules.revision--);
  expect(await checkSave(save)).toMatchObject({
    replays: false,
    record: { state: save.record.state },
  });
});

describe('the seat that was chosen to start', () => {
  async function savedWith(game, first) {
    const setup = { ...setupOf(), game, first };
    return JSON.parse(JSON.stringify(saveOf(createMatch(await CATALOGUE[game].load(), setup))));
  }

  test('is kept, and must be the one that the deal was given', async () => {
    const save = await savedWith('power-play', 1);
    expect((await checkSave(save)).setup.first).toBe(1);
    save.setup.first = 0;
    await expect(checkSave(save)).rejects.toThrow(
      'record.options.first: is not what setup.first says',
    );
  });

  test('is refused in a game that draws its own', async () => {
    await expect(checkSave(await savedWith('power-grid', 1))).rejects.toThrow(
      'setup.first: power-grid draws its own',
    );
  });
});

test.each(GAME_IDS)('every form of move in a game of %s passes', async (id) => {
  const setup = { ...setupOf({ players: ['novice', 'random', 'novice'] }), game: id };
  const played = createMatch(await CATALOGUE[id].load(), setup, undefined, stackByOdds);
  await playOut(played);
  const file = JSON.parse(JSON.stringify(saveOf(played)));
  expect(await checkSave(file)).toMatchObject({ replays: true });
});
