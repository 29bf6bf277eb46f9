import { expect, test } from 'vitest';
import { countPlants, ENERGY_SOURCES, totalStars } from '../../../../../src/rules/carbon/cards';
import { affordableSets } from '../../../../../src/rules/carbon/city-choice';
import { energySoFar } from '../../../../../src/rules/carbon/energy';
import { powerFailureRules as rules } from '../../../../../src/rules/power-failure/rules';
import {
  afterTap,
  choiceOf,
  nextTarget,
  openingChoice,
  partIn,
} from '../../../../../src/ui/games/carbon/choice/choice';
import { proposalOf } from '../../../../../src/ui/games/carbon/choice/proposal';
import { city, SPARE, table } from '../../../../rules/power-failure/table';
import { atFirstAction, stagedGame, withEvents } from '../../../../staged-games';

const PLAYERS = ['human', 'human', 'human'];
const viewWhere = (wanted) =>
  stagedGame(PLAYERS, (view) => view.viewer === 0 && wanted(view)).view(0);
const eventOf = (view, kind) => view.hand.find(({ picture }) => picture === kind);

function playableThings(view) {
  return [
    ...view.supply.map((card) => ({ kind: 'supply', card })),
    ...view.hand.map((card) => ({ kind: 'hand', card })),
    ...ENERGY_SOURCES.map((source) => ({ kind: 'plants', source })),
  ];
}

test('a card or a plant is offered exactly when the rules have a move for it', () => {
  let games = 0;
  stagedGame(PLAYERS, (view) => {
    const legal = rules.moves(view);
    for (const thing of playableThings(view)) {
      const proposal = proposalOf(rules, view, choiceOf(rules, view, thing));
      const isFor = (move) =>
        thing.card ? move.card === thing.card.id : move.source === thing.source;
      expect(proposal?.refusal === null).toBe(legal.some(isFor));
    }
    return view.phase.step === 'over' && ++games === 5;
  });
});

test('a second tap puts a card down again', () => {
  const view = viewWhere(atFirstAction);
  const thing = { kind: 'supply', card: view.supply[0] };
  const choice = afterTap(rules, view, null, thing);
  expect(partIn(view, choice, thing)).toBe('chosen');
  expect(afterTap(rules, view, choice, thing)).toBeNull();
});

test('the cities with the most stars are pre-selected, and a set beyond the energy is refused', () => {
  const view = viewWhere((now) => now.phase.step === 'cities' && energySoFar(now).total >= 10);
  let choice = openingChoice(view);
  const chosen = view.cityRow.filter(({ id }) => choice.cities.includes(id));
  const sets = affordableSets(view, energySoFar(view).total);
  expect(totalStars(chosen)).toBe(Math.max(...sets.map(totalStars)));

  for (const city of view.cityRow.filter((other) => !chosen.includes(other))) {
    choice = afterTap(rules, view, choice, { kind: 'city', city });
  }
  expect(proposalOf(rules, view, choice).refusal.reason).toBe('not-enough-energy');
});

test('no more plants are suggested than the stars within reach need', () => {
  const twoCoal = (now) => countPlants(now.players[0].plants, 'coal') === 2 && now.hand.length > 1;
  const base = viewWhere((now) => atFirstAction(now) && twoCoal(now));
  const plants = base.players[0].plants.filter(({ source }) => source === 'coal');
  const suggested = (demand) => {
    const players = base.players.with(0, { ...base.players[0], plants });
    const view = { ...base, players, cityRow: [{ ...base.cityRow[0], demand }] };
    return choiceOf(rules, view, { kind: 'plants', source: 'coal' }).payment.plants;
  };
  expect([suggested(6), suggested(7)]).toEqual([1, 2]);
});

test('stepping through an event’s targets reaches each city and comes round again', () => {
  const view = viewWhere((now) => atFirstAction(now) && eventOf(now, 'saving-rewards'));
  const first = choiceOf(rules, view, { kind: 'hand', card: eventOf(view, 'saving-rewards') });
  let choice = first;
  const reached = view.cityRow.map(() => (choice = nextTarget(view, choice, -1)).target.city);
  expect(new Set(reached)).toEqual(new Set(view.cityRow.map(({ id }) => id)));
  expect(choice).toEqual(first);
});

test.each([
  ['emissions-audit', { rivalStacks: 2 }],
  ['windfall-tax', { rivalDiscards: 3, draw: 2 }],
])('a rival who is safe from %s can still be tapped, for the reason', (picture, effects) => {
  const ahead = ({ players }) => players[0].cityCount > players[1].cityCount;
  const view = stagedGame(
    PLAYERS,
    (now) => atFirstAction(now) && ahead(now) && eventOf(now, picture),
    { table: withEvents('power-failure', picture, effects) },
  ).view(0);
  const event = choiceOf(rules, view, { kind: 'hand', card: eventOf(view, picture) });
  const aimed = afterTap(rules, view, event, { kind: 'seat', seat: 1 });
  expect(proposalOf(rules, view, aimed).refusal).toEqual({
    reason: 'rival-not-ahead',
    rival: 1,
  });
});

test('a tax is first aimed at a leader who has cards to lose', () => {
  const view = table({
    hand: ['windfall-tax-1'],
    rivals: [
      { hand: SPARE.slice(3) },
      { won: [city(6), city(7)] },
      { hand: SPARE.slice(0, 3), won: [city(8)] },
    ],
  }).view();
  expect(choiceOf(rules, view, { kind: 'hand', card: view.hand[0] }).target.rival).toBe(3);
});
