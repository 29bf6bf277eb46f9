// Each preview of the table, and each fact in a hint, against what the rules then do.

import { describe, expect, test } from 'vitest';
import { gridHint } from '../../../../src/games/power-grid/bots/hint';
import { planByThumb } from '../../../../src/games/power-grid/bots/regular';
import { REGULAR } from '../../../../src/games/power-grid/bots/temperament';
import { createRandom, nextIndex, pick, shuffled } from '../../../../src/rules/core/random';
import { ALDERMARK } from '../../../../src/rules/power-grid/aldermark';
import { priceOfRun } from '../../../../src/rules/power-grid/buy-fuel';
import { incomeFor, outputOf, waysToFire } from '../../../../src/rules/power-grid/fire-plants';
import { plantsWith, tokensToDump } from '../../../../src/rules/power-grid/forecast';
import { FUELS, stockOf, tokensIn } from '../../../../src/rules/power-grid/fuel';
import { citiesInPlay } from '../../../../src/rules/power-grid/map';
import { capacityOf } from '../../../../src/rules/power-grid/plants';
import { gridRules as rules } from '../../../../src/rules/power-grid/rules';
import { citiesPowered } from '../../../../src/rules/power-grid/standings';
import { offersTo } from '../../../../src/ui/games/power-grid/map/offers';
import { enoughFuel } from '../../../../src/ui/games/power-grid/plan/enough-fuel';
import { withCityToggled } from '../../../../src/ui/games/power-grid/plan/network';
import {
  advisedPlan,
  bidFor,
  firstPlan,
  forecastOfPlan,
  isUncontested,
  movesOf,
} from '../../../../src/ui/games/power-grid/plan/plan';

const random = createRandom(1);
const deciderIn = (state) => rules.pending(state)[0]?.by;
const movesIn = (state) => rules.moves(rules.view(state, deciderIn(state)));

/** Regular bots play, but buy at random half of the time, so that plants fill up and purses empty. */
function* decisionsOf(seats, seed) {
  let { state } = rules.setup({ seats, map: ALDERMARK }, seed);
  for (let seat = deciderIn(state); seat !== undefined; seat = deciderIn(state)) {
    const view = rules.view(state, seat);
    const usual = planByThumb(state, seat, REGULAR);
    yield { state, seat, view, usual, own: state.players[seat] };
    const isWild = state.phase.name === 'buying' && nextIndex(random, 2) === 0;
    ({ state } = rules.apply(state, isWild ? pick(random, movesIn(state)) : usual.move));
  }
}

const DECISIONS = [2, 3, 5].flatMap((seats) => [...decisionsOf(seats, seats)]);

/** At most so many, from all stages of the games. */
function decisionsIn(phase, most = 40) {
  const found = DECISIONS.filter(({ state }) => state.phase.name === phase);
  expect(found.length).toBeGreaterThan(0);
  return shuffled(random, found).slice(0, most);
}

/** Plays the moves in the real game, with its deck and its money, as far as the rules take them. */
function played(start, moves) {
  let [state, events] = [start, []];
  for (const move of moves) {
    const refusal = rules.refusal(rules.view(state, move.seat), move);
    if (refusal) return { state, events, refusal };
    const step = rules.apply(state, move);
    [state, events] = [step.state, [...events, ...step.events]];
  }
  return { state, events, refusal: null };
}

/** Every rival passes. */
function sold(state) {
  if (state.phase.name !== 'bidding') return state;
  return sold(rules.apply(state, { type: 'pass', seat: deciderIn(state) }).state);
}

function mostCapacityWith({ state, seat, view }, plant) {
  const won = sold(played(state, movesOf(view, bidFor(plant))).state);
  const scrapped = () => movesIn(won).map((move) => played(won, [move]).state);
  const ends = won.phase.name === 'scrapping' ? scrapped() : [won];
  return Math.max(...ends.map(({ players }) => capacityOf(players[seat].plants)));
}

const withCities = (view, cities) =>
  cities.reduce((plan, city) => withCityToggled(view, plan, city), firstPlan(view));

/** Any plan that the controls could ask for, legal or not. */
const ANY_PLAN = {
  choosing({ view }) {
    const plant = pick(random, view.plantMarket);
    return bidFor(plant, isUncontested(view) ? plant : plant - 1 + nextIndex(random, 60));
  },
  bidding: ({ view }) => ({
    ...firstPlan(view),
    amount: firstPlan(view).amount - 2 + nextIndex(random, 60),
  }),
  scrapping: ({ own }) => ({ kind: 'scrap', plant: pick(random, own.plants) }),
  buying: () => ({ kind: 'buy', fuel: stockOf(() => pick(random, [0, 0, 0, 1, 4])) }),
  building: ({ view }) =>
    withCities(view, shuffled(random, citiesInPlay(view.land)).slice(0, nextIndex(random, 3))),
  firing: ({ own }) => ({ kind: 'fire', ...pick(random, waysToFire(own.plants)) }),
};

test.each(Object.keys(ANY_PLAN))(
  'the forecast of a plan for %s is what the rules then do',
  (phase) => {
    const verdicts = new Set();
    for (const decision of decisionsIn(phase, 80)) {
      const { state, seat, view, own } = decision;
      const plan = ANY_PLAN[phase](decision);
      const forecast = forecastOfPlan(view, plan);
      // A bid is forecast as if it won, so no rival has a maximum that would beat it.
      const players = state.players.map((player) => ({ ...player, bidLimit: null }));
      const real = played({ ...state, players }, movesOf(view, plan));
      verdicts.add(real.refusal === null);
      // A plan that is too dear is told its whole price, or a second fault if it has one.
      const isTooDear = real.refusal?.reason === 'cannot-afford';
      const told = (refusal) => (isTooDear ? refusal !== null : refusal);
      expect(told(forecast.refusal)).toEqual(told(real.refusal));
      if (real.refusal) continue;
      const after = sold(real.state).players[seat];
      const { income = 0 } = real.events.find(({ type }) => type === 'plants-fired') ?? {};
      expect(after).toMatchObject({
        ...forecast.company,
        money: own.money - forecast.cost + income,
      });
      expect(forecast.events.find(({ type }) => type === 'plants-fired')?.income ?? 0).toBe(income);
      expect(forecast.events.filter((event) => event.seat !== seat)).toEqual([]);
    }
    expect(verdicts.size).toBe(2);
  },
);

test('a plant’s capacity and running cost are what its buyer then has and pays', () => {
  for (const decision of decisionsIn('choosing')) {
    const { state, seat, view } = decision;
    const { plant } = movesIn(state)[0];
    if (plant === undefined) continue;
    expect(capacityOf(plantsWith(view, plant))).toBe(mostCapacityWith(decision, plant));
    expect(isUncontested(view)).toBe(movesOf(view, bidFor(plant)).length === 1);

    const buyer = { ...state.players[seat], plants: [plant], fuel: stockOf(() => 0), money: 500 };
    const market = {
      ...state,
      phase: { name: 'buying' },
      players: state.players.with(seat, buyer),
    };
    const prices = movesIn(market)
      .map((move) => played(market, [move]).state.players[seat])
      .filter((company) => outputOf(company) > 0)
      .map(({ money }) => 500 - money);
    expect(priceOfRun(view.fuelMarket, plant)).toBe(Math.min(...prices));
  }
});

test('as many tokens go after a scrapping as were foretold, whichever the owner gives up', () => {
  let foretold = 0;
  for (const { state, seat, own } of decisionsIn('scrapping')) {
    // The old plants are filled to the brim.
    const old = {
      ...own,
      plants: own.plants.filter((plant) => plant !== state.phase.bought),
      fuel: stockOf(() => 0),
      money: 500,
    };
    const shop = {
      ...state,
      phase: { name: 'buying' },
      waiting: [seat],
      players: state.players.with(seat, old),
    };
    const { fuel } = shuffled(random, movesIn(shop)).toSorted(
      (a, b) => tokensIn(b.fuel) - tokensIn(a.fuel),
    )[0];
    const full = { ...state, players: state.players.with(seat, { ...own, fuel }) };
    for (const scrap of movesIn(full)) {
      let left = tokensToDump(rules.view(full, seat), [scrap]);
      foretold += left;
      let now = played(full, [scrap]).state;
      for (; now.phase.name === 'dumping'; left--) {
        expect(tokensToDump(rules.view(now, seat))).toBe(left);
        now = played(now, [pick(random, movesIn(now))]).state;
      }
      expect(left).toBe(0);
    }
  }
  expect(foretold).toBeGreaterThan(0);
});

test('enough fuel is the cheapest legal basket of those that power the most, and owns up to a shortfall', () => {
  for (const { state, seat, view, own } of decisionsIn('buying', 25)) {
    const after = (move) => played(state, [move]).state.players[seat];
    const [best] = movesIn(state)
      .map(after)
      .map((company) => ({ output: outputOf(company), money: company.money }))
      .toSorted((a, b) => b.output - a.output || b.money - a.money);
    const { fuel, shortfall } = enoughFuel(view);
    const bought = after({ type: 'buy', seat, fuel });
    expect({ output: outputOf(bought), money: bought.money }).toEqual(best);
    expect(shortfall === null).toBe(best.output === capacityOf(own.plants));
  }
});

test('a city’s offer is what picking it and confirming would come to', () => {
  const KINDS = { 'cannot-afford': 'dear', 'city-full': 'full', 'already-connected': 'own' };
  for (const { state, seat, view, usual } of decisionsIn('building', 20)) {
    const plan = withCities(view, usual.cities?.slice(-1) ?? []);
    for (const [city, offer] of offersTo(view, seat, plan.cities)) {
      const isPlanned = plan.cities.includes(city);
      const picked = isPlanned ? plan : withCityToggled(view, plan, city);
      const { refusal, events } = played(state, movesOf(view, picked));
      const { paid } = events.find((event) => event.city === city) ?? {};
      const kind = isPlanned ? 'planned' : 'open';
      expect(offer).toMatchObject(
        refusal ? { kind: KINDS[refusal.reason] } : { kind, price: paid },
      );
    }
  }
});

test('a building plan foretells the income or the score that follows it', () => {
  const endings = new Set();
  for (const { state, seat, view, usual } of decisionsIn('building', Infinity)) {
    const plan = withCities(view, usual.cities ?? []);
    const { company, isLastRound } = forecastOfPlan(view, plan);
    let now = played(state, movesOf(view, plan)).state;
    while (now.phase.name === 'building') now = played(now, [movesIn(now).at(-1)]).state;
    endings.add(isLastRound);
    expect(rules.result(now) !== null).toBe(isLastRound);
    const firings = rules.moves(rules.view(now, seat));
    const incomes = firings.map((move) => played(now, [move]).events[0].income);
    const powered = citiesPowered(company);
    expect(rules.result(now)?.scores[seat] ?? Math.max(...incomes)).toBe(
      isLastRound ? powered : incomeFor(powered),
    );
  }
  expect(endings.size).toBe(2);
});

describe('a hint’s reason', () => {
  const isForced = ({ state }) => movesIn(state).length === 1;
  const poweredAfter = ({ after, seat }) => citiesPowered(after.players[seat]);
  const outputAfter = ({ state, seat }, fuel) =>
    outputOf(played(state, [{ type: 'buy', seat, fuel }]).state.players[seat]);
  const endsAfter = (state) =>
    state.phase.name === 'building'
      ? endsAfter(played(state, [movesIn(state).at(-1)]).state)
      : state.phase.name === 'over';
  const withOneMore = ({ state }) => played(state, movesIn(state).slice(0, 1)).state;
  const hasSpare = (hint) => {
    const { fuel } = hint.usual.move;
    const less = FUELS.filter((each) => fuel[each] > 0).map((each) => ({
      ...fuel,
      [each]: fuel[each] - 1,
    }));
    return less.some((basket) => outputAfter(hint, basket) === outputAfter(hint, fuel));
  };

  const FACTS = {
    'adds-capacity': (hint) =>
      mostCapacityWith(hint, hint.usual.move.plant) > capacityOf(hint.own.plants),
    'no-plant-affordable': isForced,
    'cannot-outbid': isForced,
    'no-fuel-to-be-had': isForced,
    'nothing-affordable': isForced,
    'has-fuel': ({ own }) => outputOf(own) === capacityOf(own.plants),
    'fuels-plants': (hint) => !hasSpare(hint),
    'stocks-up': hasSpare,
    'powers-city': (hint) => poweredAfter(hint) > citiesPowered(hint.own),
    'claims-city': (hint) => poweredAfter(hint) === citiesPowered(hint.own),
    'ends-game': ({ state, after }) => endsAfter(after) && !endsAfter(state),
    'delays-end': (hint) => endsAfter(withOneMore(hint)) && !endsAfter(hint.state),
    'scores-no-more': (hint) =>
      endsAfter(hint.state) &&
      poweredAfter({ ...hint, after: withOneMore(hint) }) === citiesPowered(hint.own),
    'best-firing': ({ state, seat, after }) =>
      movesIn(state).every(
        (move) => played(state, [move]).state.players[seat].money <= after.players[seat].money,
      ),
    'nothing-to-fire': ({ state }) =>
      movesIn(state).every((move) => played(state, [move]).events[0].powered === 0),
  };

  test('states nothing that playing it does not bear out', () => {
    const given = new Set();
    for (const decision of DECISIONS) {
      const { state, seat, view, usual } = decision;
      const { why } = gridHint(view, usual).reason;
      if (!FACTS[why]) continue;
      const moves = usual.cities?.map((city) => ({ type: 'build', seat, city })) ?? [usual.move];
      expect(FACTS[why]({ ...decision, after: played(state, moves).state }), why).toBe(true);
      given.add(why);
    }
    expect(given.size).toBeGreaterThan(10);
  });
});

test('through whole games, a hint is laid out as a plan that the rules take to its last move', () => {
  const planned = DECISIONS.filter(({ usual }) => !['pass', 'dump'].includes(usual.move.type));
  for (const { state, view, usual } of planned) {
    const { move, ...reason } = usual;
    const moves = movesOf(view, advisedPlan(view, { move, reason }));
    expect([moves[0], played(state, moves).refusal]).toEqual([move, null]);
  }
});
