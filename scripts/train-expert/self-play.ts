// Games between quick bots, kept as the features of each turn's end and who won.

import { fieldFeatures, holdingsOf, reachFeatures } from '../../src/games/carbon/bots/features';
import { hasTurnLeft } from '../../src/games/carbon/bots/forecast';
import { gridOf } from '../../src/games/carbon/bots/grid';
import { memoised } from '../../src/games/carbon/bots/memoised';
import { outlookOf } from '../../src/games/carbon/bots/outlook';
import { regularMove } from '../../src/games/carbon/bots/regular';
import { towerAfter } from '../../src/games/carbon/bots/risk';
import { EXPERT_WEIGHTS, regularWeights } from '../../src/games/carbon/bots/weights';
import { CATALOGUE, TOWER_GAME_IDS } from '../../src/games/catalogue';
import { settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { totalStars } from '../../src/rules/carbon/cards';
import { createRandom, nextFraction, pick } from '../../src/rules/core/random';
import { stepsFrom, towerFor } from './quick-game';

/** The share of choices made at random, so that the bots' habits are not all that is seen. */
const WHIMS = { action: 0.03, cities: 0.08 };
/** Mostly the standard table, and enough of others that the tower's risk is not taken for granted. */
const TABLES = [
  ...Array(9).fill('standard regular'),
  'standard expert',
  'easier regular',
  'harder regular',
];

const towerOf = memoised((name: string) => {
  const [shape, preset, hand] = name.split(' ');
  return towerFor(settingsFor(PRESETS[preset], shape), hand);
});

/** `before` is the state at the turn's last move, and `after` the next player's. */
function featuresOf(view, outlook, towerRisk, { before, state: after, events }) {
  const mover = before.turn.seat;
  const stayed = (place) =>
    after[place].filter(({ id }) => before[place].some((card) => card.id === id));
  const row = stayed('cityRow');
  const ranks = after.players.map(({ cities, missesTurn }, seat) => ({
    stars: totalStars(cities),
    cities: cities.length,
    missesTurn:
      missesTurn || events.some((each) => each.type === 'turn-missed' && each.seat === seat),
    playsAgain: hasTurnLeft(after, seat),
    auditBlocks: 0,
  }));
  const gaps = before.cityRow.length - row.length;
  const tower = towerAfter(towerRisk, 0).standing;
  const field = { mover, ranks, row, cityDeck: before.cityDeck, gaps, tower };
  const due = after.phase.step === 'discarding' ? after.phase.seats : [];
  return Float32Array.from(
    after.players.flatMap(({ plants, hand, owedDiscards }, seat) => {
      const others = after.players.filter((_, each) => each !== seat);
      const holdings = holdingsOf(view, outlook, {
        grid: gridOf(plants),
        hand,
        unseen: -owedDiscards - due.filter((each) => each === seat).length,
        offer: seat === (mover + 1) % ranks.length ? stayed('supply') : [],
        sellerPlants: Math.max(...others.map((other) => other.plants.length)),
      });
      return [
        ...holdings.features,
        ...fieldFeatures(view, outlook, field, seat),
        ...reachFeatures(outlook, holdings, field, seat),
      ];
    }),
  );
}

export async function selfPlay(seed) {
  const random = createRandom(seed);
  const { load, shape } = CATALOGUE[pick(random, TOWER_GAME_IDS)];
  const { rules, options } = await load();
  const seats = pick(random, [2, 3, 4]);
  const tower = towerOf(`${shape} ${pick(random, TABLES)}`);
  let { state } = rules.setup(
    options({ seats, startingBlocks: tower.start, choicesWait: false }),
    seed,
  );
  const opening = rules.view(state, null);
  const [plain, keen] = [regularWeights(opening.terms), EXPERT_WEIGHTS].map((weights) =>
    outlookOf(opening, tower.riskOn(tower.start), weights),
  );
  const outlooks = state.players.map(() => pick(random, [plain, plain, keen]));

  function choose(view, now) {
    if (nextFraction(random) < (WHIMS[view.phase.step] ?? 0))
      return pick(random, rules.moves(view));
    return regularMove(view, { ...outlooks[view.viewer], towerRisk: tower.riskOn(now.tower) });
  }

  const endings = [];
  for (const step of stepsFrom(rules, state, tower, choose, random)) {
    state = step.state;
    if (state.phase.step === 'over' || state.turn.number === step.before.turn.number) continue;
    endings.push(featuresOf(opening, keen, tower.riskOn(state.tower), step));
  }
  const { winners } = state.phase.result;
  const shares = state.players.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  return { endings, shares };
}
