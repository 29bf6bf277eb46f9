import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { deckFileOf } from '../../../src/games/carbon/deck-file';
import { powerOn } from '../../../src/games/power-on/game';
import { createMatch } from '../../../src/match/engine/match';
import { builtInDeck, checkDeck, deckText } from '../../decks';
import { setupOf } from '../../match/matches';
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
  [(file) => (file.version = 3), 'from a newer Carbon Tower'],
])('a faulty deck is refused, naming the card and the field (%#)', async (edit, message) => {
  await expect(checkDeck(edited(edit))).rejects.toThrow(message);
});

test("one game's deck is refused for the other", async () => {
  await expect(checkDeck(fixture(), 'power-failure')).rejects.toThrow('is for power-on');
});

test('a version 1 event becomes its effects, and a figure of 0 becomes none', async () => {
  const old = edited((file) => {
    file.actions[8].takes = 0;
    file.actions.push({ card: 'fast-track', backs: [1] });
  });
  expect(deckFileOf(await checkDeck(old)).actions.flatMap(({ effects }) => effects ?? [])).toEqual([
    { lowerDemand: 2 },
    { draw: 3 },
    { saveBlocks: 4 },
    { rivalStacks: 2 },
    { buyEnergy: 4, rivalDraws: 1 },
    { freeBuild: 1 },
  ]);
});

describe('version 2', () => {
  const own = () => JSON.parse(readFileSync('tests/fixtures/deck-v2.json', 'utf8'));
  function faultsAfter(edit) {
    const file = own();
    edit(file);
    return powerOn.file.faults(file).map(({ fault, path }) => `${fault} ${path.join('.')}`);
  }

  test('has its own figures, names and events in play', () => {
    const setup = { ...setupOf(), game: 'power-on', choices: { deck: own() } };
    const { terms, cardList } = createMatch(powerOn, setup).view(0);
    expect(terms.plants).toEqual({
      coal: { energy: 7, blocks: 5, price: { fuel: 0, any: 2 }, substitute: null },
      gas: { energy: 4, blocks: 2, price: { fuel: 1, any: 0 }, substitute: { fuel: 0, any: 3 } },
      nuclear: powerOn.rules.edition.terms.plants.nuclear,
    });
    expect(terms.green).toEqual({ solar: 1, wind: 0, hydro: 2 });
    expect(cardList.actions.find(({ name }) => name === 'Gold Rush')).toMatchObject({
      picture: 'summit',
      effects: [
        { kind: 'gainEnergy', amount: 2 },
        { kind: 'draw', amount: 1 },
      ],
    });
  });

  test.each([
    ['effect-count actions.8.effects', (file) => (file.actions[8].effects = {})],
    [
      'effect-count actions.8.effects',
      (file) => Object.assign(file.actions[8].effects, { take: 1, insure: 1 }),
    ],
    [
      'two-targets actions.8.effects.freeBuild',
      (file) => (file.actions[8].effects = { freeBuild: 1, lowerDemand: 1 }),
    ],
    ['only-a-gift actions.8.effects', (file) => (file.actions[8].effects = { rivalDraws: 1 })],
    ['unknown-key actions.8.effects.drew', (file) => (file.actions[8].effects.drew = 1)],
    ['unknown-key actions.0.fuel', (file) => (file.actions[0].fuel = 1)],
    [
      'unlike-plants actions.14.energy',
      (file) => file.actions.push({ card: 'coal-plant', energy: 8, blocks: 5, backs: [0] }),
    ],
    ['no-fuel actions.2.card', (file) => (file.actions[7].backs = [])],
    ['other-game game', (file) => (file.game = 'power-failure')],
  ])('finds the fault "%s" (%#)', (fault, edit) => {
    expect(faultsAfter(edit)).toEqual([fault]);
  });

  test('as many hard cities as the row has places bring a warning, and the deck still opens', () => {
    const { builtIn, read, describe: report } = powerOn.file;
    function warningsWith(count) {
      const file = structuredClone(deckFileOf(builtIn));
      for (const city of file.cities.slice(-count)) city.demand = 30;
      return report(read(file)).facts.warnings;
    }
    expect(warningsWith(2)).toBeUndefined();
    expect(warningsWith(8)).toEqual([expect.stringContaining('may fill the row')]);
  });

  test('every faulty field is listed at once', () => {
    const typed = ({ actions, cities }) => {
      Object.assign(actions[0], { name: '', energy: null });
      actions[8].effects.draw = 7;
      actions[9].effects = {};
      cities[3].stars = 0;
    };
    expect(faultsAfter(typed)).toEqual([
      'malformed actions.0.name',
      'malformed actions.0.energy',
      'malformed actions.8.effects.draw',
      'effect-count actions.9.effects',
      'malformed cities.3.stars',
    ]);
  });

  test('the message of a fault names the row, the card and the field', async () => {
    const file = own();
    file.actions[8].effects.draw = 7;
    await expect(checkDeck(file)).rejects.toMatchObject({
      message: 'actions[8], "summit": effects.draw: must be a whole number from 1 to 6, not 7',
      path: ['actions', 8, 'effects', 'draw'],
    });
  });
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
