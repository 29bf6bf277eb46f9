import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { deckFileOf } from '../../../src/games/carbon/deck-file';
import { powerOn } from '../../../src/games/power-on/game';
import { InputError } from '../../../src/input/input-error';
import { createMatch } from '../../../src/match/engine/match';
import { builtInDeck, checkDeck, deckText } from '../../decks';
import { setupOf } from '../../match/matches';
import { positions } from '../../rules/carbon/play-out';
import { TOWER_GAMES } from '../../rules/carbon/tower-games';

const fixture = () => JSON.parse(readFileSync('tests/fixtures/deck-v1.json', 'utf8'));

function edited(edit) {
  const file = fixture();
  edit(file);
  return file;
}

test('a version 1 file loads', async () => {
  const { game, name, cards } = await checkDeck(fixture());
  expect([game, name]).toEqual(['power-on', 'Our box']);
  expect([cards.actions.length, cards.cities.length]).toEqual([61, 15]);
});

test.each(Object.keys(TOWER_GAMES))('the deck of %s comes back from its text', async (game) => {
  const deck = await builtInDeck(game);
  expect(await checkDeck(JSON.parse(deckText(deck)))).toEqual(deck);
});

test('two rows of one kind, written as one of 41 copies, are read again', async () => {
  const rows = [21, 20].map((copies) => ({ card: 'coal-plant', backs: Array(copies).fill(1) }));
  const deck = await checkDeck(edited((file) => file.actions.splice(0, 1, ...rows)));
  expect(deckFileOf(deck).actions[0].backs).toHaveLength(41);
  expect(await checkDeck(deckFileOf(deck))).toEqual(deck);
});

test.each([
  [(file) => (file.actions[0].card = 'oil-plant'), 'actions[0], "oil-plant": card: must be'],
  [(file) => (file.actions[1].backs[2] = 3), 'actions[1], "gas-plant": backs[2]: must be'],
  [(file) => delete file.actions[9].draws, 'actions[9], "summit": draws: is missing'],
  [(file) => (file.actions[0].draws = 2), 'actions[0], "coal-plant": unknown key "draws"'],
  [(file) => (file.actions[3] = 7), 'actions[3]: must be an object'],
  [(file) => (file.cities[1].stars = -1), 'cities[1], "Millwhistle": stars: must be'],
  [(file) => (file.cities[1].name = ' '), 'name: must not be blank'],
  [(file) => (file.cities[1].demand = 99), '"Millwhistle": demand: 99 can never be met'],
  [(file) => file.actions.splice(7, 1), 'actions[2], "nuclear-plant": card: can never run'],
  [(file) => file.actions.splice(4), 'actions: a game of 4 needs 37 cards'],
  [(file) => file.cities.splice(3), 'cities: a game of 3 needs 3 cities, not 2'],
  [(file) => (file.actions = [{ card: 'gas-fuel', backs: Array(40).fill(0) }]), 'has no plant'],
  [(file) => file.actions.push(...file.actions), 'at most 120 backs in all, not 122'],
  [(file) => (file.game = 'power-failure'), 'markedBacks: this game marks only cities'],
  [(file) => (file.game = 'reactor-99'), 'game: must be "power-failure" or "power-on"'],
  [(file) => (file.version = 2), 'from a newer Carbon Tower'],
])('a faulty deck is refused, naming the card and the field (%#)', async (edit, message) => {
  await expect(checkDeck(edited(edit))).rejects.toThrow(message);
});

test("one game's deck is refused for the other", async () => {
  await expect(checkDeck(fixture(), 'power-failure')).rejects.toThrow('is for power-on');
});

test('any accepted deck keeps its ids apart, survives its file and plays to an end', async () => {
  const figures = { discount: 10, takes: 3, draws: 3, blocks: 6, mostEnergy: 10 };
  const faces = [...fixture().actions, { card: 'fast-track' }].flatMap(
    ({ backs: _backs, markedBacks: _marked, ...face }) => [
      face,
      Object.fromEntries(Object.entries(face).map(([key, value]) => [key, figures[key] ?? value])),
    ],
  );
  const backs = fc.array(fc.nat(2), { maxLength: 20, size: 'max' });
  const row = fc.tuple(fc.constantFrom(...faces), backs);
  const figure = fc.integer({ min: 1, max: 20 });
  const city = fc.record({ name: fc.constant('Town'), demand: figure, stars: figure });
  const files = fc.record({
    game: fc.constantFrom(...Object.keys(TOWER_GAMES)),
    actions: fc.array(
      row.map(([face, list]) => ({ ...face, backs: list })),
      { minLength: 3, maxLength: 8 },
    ),
    cities: fc.array(city, { minLength: 3, maxLength: 8 }),
  });
  let accepted = 0;
  for (const [seed, file] of fc.sample(files, { seed: 2018, numRuns: 40 }).entries()) {
    const deck = await checkDeck({ ...fixture(), ...file }).catch((error) => error);
    if (deck instanceof InputError) continue;
    accepted++;
    const game = TOWER_GAMES[deck.game];
    const bots = ['regular', 'random', 'novice', 'regular'].slice(seed % 3).map(game.bot);
    const { state } = [...positions(game, bots, seed, { deck: deck.cards })].at(-1);
    expect(game.rules.result(state)).not.toBeNull();
    expect(new Set(deck.cards.actions.map(({ id }) => id)).size).toBe(deck.cards.actions.length);
    expect(await checkDeck(deckFileOf(deck))).toEqual(deck);
  }
  expect(accepted).toBeGreaterThan(8);
});

describe('a save', () => {
  const deck = edited((file) => (file.cities[0].name = 'Taipei'));
  const match = createMatch(powerOn, { ...setupOf(), game: 'power-on', choices: { deck } });
  const saved = () => JSON.parse(JSON.stringify(saveOf(match)));

  test('embeds the deck that the game is played with', async () => {
    expect(match.view(0).cardList.cities[0].name).toBe('Taipei');
    expect((await checkSave(saved())).setup.choices).toEqual({ deck });
  });

  test.each([
    [0, 'setup.deck: cities[0], "Taipei": stars'],
    [50, 'record.options.deck.cities[0].stars: is not what setup.deck says'],
  ])('is refused if its deck was altered to %i stars', async (stars, message) => {
    const save = saved();
    save.setup.deck.cities[0].stars = stars;
    await expect(checkSave(save)).rejects.toThrow(message);
  });
});
