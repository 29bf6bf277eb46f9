import { describe, expect, test } from 'vitest';
import { familyOf } from '../../../src/games/carbon/bots/favourite';
import { zealOf } from '../../../src/games/carbon/bots/zeal';
import { CATALOGUE, offeredBots } from '../../../src/games/catalogue';
import { powerFailure } from '../../../src/games/power-failure/game';
import { stackByOdds } from '../../../src/match/engine/by-odds';
import { createMatch } from '../../../src/match/engine/match';
import { playNext } from '../../../src/match/engine/play-out';
import { seatRisks } from '../../../src/match/engine/seat-risk';
import { seatFor } from '../../../src/match/seat';
import { createRandom } from '../../../src/rules/core/random';
import { setupOf } from '../../match/matches';
import { botMove, positions, riskAt } from '../../rules/carbon/play-out';
import { blocks } from '../../rules/carbon/table';
import { TOWER_GAMES } from '../../rules/carbon/tower-games';
import { city, table } from '../../rules/power-on/table';

const STYLES = Object.keys(CATALOGUE['power-on'].rivals);
const LEVELS = offeredBots(CATALOGUE['power-on']);

describe.each(Object.entries(TOWER_GAMES))('in %s', (_name, game) => {
  // Every style meets the very same positions, so no deal can favour one.
  const turns = [1, 2, 3]
    .flatMap((seed) => [...positions(game, Array(3).fill(game.bot('novice')), seed)].slice(0, 160))
    .filter(({ state: { phase, turn } }) => phase.step === 'action' && turn.actions.length === 0);

  const { rules } = game;

  /** The log of the actions of that turn, on a tower that stands. */
  function turnFrom({ state, log }, bot) {
    const { seat, number } = state.turn;
    const events = [];
    const random = createRandom(number);
    while (state.turn.seat === seat && !['cities', 'over'].includes(state.phase.step)) {
      const stood = {
        type: 'stack',
        seat,
        outcome: 'stood',
        blocks: blocks(state.tower.length + 1),
      };
      const position = { state, log: [...log, ...events] };
      const step =
        state.phase.step === 'stacking'
          ? rules.tower.apply(state, stood)
          : rules.apply(state, botMove(rules, [bot, bot, bot], position, random));
      events.push(...step.events);
      state = step.state;
    }
    return events;
  }

  /** The share of each source in the plants that it builds, and the events that it takes or plays. */
  function habitsOf(style) {
    const log = turns.flatMap((position) => turnFrom(position, game.bot('regular', style)));
    const built = log
      .filter(({ type }) => type === 'plant-built')
      .map(({ card }) => familyOf(card));
    const share = (family) => built.filter((each) => each === family).length / built.length;
    const events = log.filter(
      ({ type, card }) => ['card-taken', 'event-played'].includes(type) && card.type === 'event',
    ).length;
    return { coal: share('coal'), green: share('green'), nuclear: share('nuclear'), events };
  }

  test('a regular favours its own cards more than any other style does', () => {
    const styles = [undefined, ...STYLES];
    const habits = styles.map((style) => habitsOf(style));
    for (const kind of ['coal', 'green', 'nuclear', 'events']) {
      const figures = habits.map((each) => each[kind]);
      const own = styles.indexOf(kind);
      expect(figures[own], kind).toBeGreaterThan(Math.max(...figures.toSpliced(own, 1)));
    }
  });
});

/** The card that a bot spends its turn's last action on, with no city in reach. */
function lastCard(position, level, style?, seed = 1) {
  const staged = table({ ...position, cityRow: [city(30), city(31), city(32)] });
  const turn = { ...staged.state.turn, actions: ['take', 'take'] };
  const view = staged.step({ state: { ...staged.state, turn }, events: [] }).view();
  const situation = { view, seen: [], towerRisk: riskAt(view) };
  return TOWER_GAMES['power-on'].bot(level, style)(situation, createRandom(seed)).card;
}

const PLANTS = { coal: 'coal-plant-1', green: 'wind-plant-1', nuclear: 'nuclear-plant-1' };
const ONE_OF_EACH = { hand: Object.values(PLANTS), supply: ['gas-fuel-1'] };
const FUEL_OR_EVENT = {
  plants: ['gas-plant-1', 'gas-plant-2'],
  supply: ['gas-fuel-1', 'insurance-1'],
};
const PLANNERS = LEVELS.filter((level) => level !== 'novice');

test.each(PLANNERS)('with one of each in hand, a %s bot builds the plant of its style', (level) => {
  const built = Object.keys(PLANTS).map((style) => lastCard(ONE_OF_EACH, level, style));
  expect(built).toEqual(ONE_OF_EACH.hand);
});

test.each(PLANNERS)('a %s bot for events takes one, though it needs the fuel', (level) => {
  expect([lastCard(FUEL_OR_EVENT, 'regular'), lastCard(FUEL_OR_EVENT, level, 'events')]).toEqual(
    FUEL_OR_EVENT.supply,
  );
});

test.each([
  ...Object.entries(PLANTS).map(([style, card]) => [style, card, ONE_OF_EACH]),
  ['events', 'insurance-1', FUEL_OR_EVENT],
])('a novice for %s reaches for %s as often as its zeal says', (style, card, position) => {
  const tries = 400;
  const shareOf = (id) =>
    Array.from({ length: tries }, (_, seed) => lastCard(position, 'novice', id, seed)).filter(
      (each) => each === card,
    ).length / tries;
  const zeal = zealOf(table({}).view().terms, 'novice', style);
  const byWhim = shareOf(undefined);
  expect(shareOf(style)).toBeGreaterThan(byWhim);
  expect(shareOf(style)).toBeCloseTo(zeal + (1 - zeal) * byWhim, 1);
});

test.each(LEVELS)(
  'a %s bot for big cities scorns a small one, until the cities run out',
  (level) => {
    const claimed = (style, more = {}) => {
      const cityRow = [city(1, 1), city(30, 9), city(31, 9)];
      const view = table({ plants: ['hydro-plant-1'], cityRow, ...more })
        .finishActions()
        .view();
      const situation = { view, seen: [], towerRisk: riskAt(view) };
      return TOWER_GAMES['power-on'].bot(level, style)(situation, createRandom(1)).cities.length;
    };
    expect([claimed(), claimed('big-cities'), claimed('big-cities', { cityDeck: [] })]).toEqual([
      1, 0, 1,
    ]);
  },
);

test.each(['novice', 'regular'])(
  'a %s bot for traps sets the last block of its turn askew, at the next player’s risk',
  async (level) => {
    const seats = [{ ...seatFor(level), style: 'traps' }, seatFor('regular')];
    const traps = [];
    for (const seed of [1, 2, 3]) {
      const setup = { ...setupOf({ seed }), seats };
      const match = createMatch(powerFailure, setup, undefined, stackByOdds);
      const risks = seatRisks(match.rules, () => setup);
      for (let now = match.store.getState(); !now.result; now = match.store.getState()) {
        const { seat, placing, block, of } = now.towerAction ?? {};
        if (placing?.mending < 0 || placing?.face === 'upright') {
          const runs = [placing, { mending: 1 }].map((each) => risks.handingOn(now, 0, each));
          traps.push({
            runs,
            isOwnLast: seat === 0 && block === of && now.state.turn.actions.length === 3,
          });
        }
        await playNext(match);
      }
    }
    const forRival = (run) => traps.reduce((sum, { runs }) => sum + runs[run][1] + runs[run][2], 0);
    expect(traps.length).toBeGreaterThan(2);
    expect(traps.every(({ isOwnLast }) => isOwnLast)).toBe(true);
    expect(forRival(0)).toBeGreaterThan(1.5 * forRival(1));
  },
);
