import { expect, test } from 'vitest';
import { EFFECT_KINDS, EFFECTS } from '../../../../../src/rules/carbon/effects';
import { events } from '../../../../../src/rules/carbon/print-cards';
import { TERMS } from '../../../../../src/rules/power-failure/terms';
import { cardText } from '../../../../../src/ui/games/carbon/words/cards';
import { cards as chinese } from '../../../../../src/ui/games/carbon/words/cards.zh-TW';
import { powerFailureWords as words } from '../../../../../src/ui/games/power-failure/words/table';

const plant = (source) => ({ id: 'plant', weather: 0, type: 'plant', source });
const event = (amounts) => events('summit', amounts, [0])[0];
const rulesOf = (amounts) => cardText.rules(event(amounts), TERMS, words);

test.each([
  ['coal', 'Discard any 1 card and stack 3 blocks to make 6 energy.'],
  ['gas', 'Discard 1 gas fuel (or any 2 cards) and stack 2 blocks to make 4 energy.'],
  ['nuclear', 'Discard 2 nuclear fuel (or 1 nuclear fuel and any 2 cards) to make 5 energy.'],
])('a %s plant states every way to pay, its blocks and its energy', (source, rules) => {
  expect(cardText.rules(plant(source), TERMS, words)).toBe(rules);
});

test('a plant states the terms of the game that it is in', () => {
  const coal = { ...TERMS.plants.coal, blocks: 1, energy: 9 };
  const terms = { ...TERMS, plants: { ...TERMS.plants, coal } };
  expect(cardText.rules(plant('coal'), terms, words)).toContain('stack 1 block to make 9 energy');
});

test.each(EFFECT_KINDS.filter((kind) => EFFECTS[kind].most > 1))(
  '%s states its figure in both languages, first on its card or not',
  (kind) => {
    for (const { rules } of [cardText, chinese]) {
      expect(rules(event({ [kind]: 7 }), TERMS, words)).toMatch(/\b7\b/);
      expect(rules(event({ rivalDiscards: 9, [kind]: 7 }), TERMS, words)).toMatch(/\b7\b/);
    }
  },
);

test('a composed event names its rival once, and then its effects in the order that they happen', () => {
  expect(rulesOf({ take: 1, rivalDraws: 2, gainEnergy: 3 })).toBe(
    'Choose a rival. Gain 3 energy this turn. The rival draws 2 cards. You may take 1 card from the supply.',
  );
  expect(rulesOf({ rivalStacks: 2, rivalDiscards: 1 })).toBe(
    'Choose a rival with more cities than you. They begin their next turn by discarding 1 card. Then they stack 2 blocks, and 1 more for each of their coal plants.',
  );
});

test('a card goes by its own name in both languages, and a renamed plant still says what it is', () => {
  const lignite = { ...plant('coal'), name: 'Lignite' };
  expect(cardText.describe(lignite, TERMS, words)).toMatch(/^Lignite\. Coal plant: Discard/);
  expect(cardText.inSentence(lignite, words)).toBe('Lignite');
  expect(chinese.inSentence({ ...event({ draw: 1 }), name: 'Gala' }, words)).toBe('「Gala」');
});

test('Insurance speaks of a missed turn only where a collapse costs one', () => {
  const rules = (terms) => cardText.rules(event({ insure: 3 }), terms, words);
  expect(rules(TERMS)).not.toContain('miss');
  expect(rules({ ...TERMS, culpritMissesTurn: true })).toContain('miss no turn');
});

test('a city mentions its printed demand only when an event has lowered it', () => {
  const city = { id: 'city-1', name: 'Thistle End', demand: 5, stars: 1 };
  expect(cardText.describeCity(city)).toBe('Thistle End. Demands 5 energy. Worth 1 star.');
  expect(cardText.describeCity(city, 4)).toContain('Demands 4 energy, down from 5.');
});
