// Games between quick bots, kept as the features of each turn's end and who won.

import { memoised } from '../../src/games/carbon/bots/memoised';
import { outlookOf } from '../../src/games/carbon/bots/outlook';
import { regularMove } from '../../src/games/carbon/bots/regular';
import { EXPERT_WEIGHTS, regularWeights } from '../../src/games/carbon/bots/weights';
import { turnEndOf } from '../../src/games/carbon/review/turn-end';
import { CATALOGUE, TOWER_GAME_IDS } from '../../src/games/catalogue';
import { settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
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
    const outlook = { ...keen, towerRisk: tower.riskOn(state.tower) };
    const { features } = turnEndOf(opening, outlook, step.before, step);
    endings.push(Float32Array.from(features.flat()));
  }
  const { winners } = state.phase.result;
  const shares = state.players.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
  return { endings, shares };
}
