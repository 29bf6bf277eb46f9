import { BOT_LEVELS } from '../../src/games/bot';
import { afterSlips, chancesBy, evidenceOf } from '../../src/games/carbon/review/prior';

/**
 * For each round of the fit: how much of a turn's target comes from further on, and at last from who
 * won. The rest is the next turn's chance, which is far less noisy.
 */
const REACHES = [1, 0.96, 0.96];
const [PASSES, RATE, MOMENTUM] = [150, 0.25, 0.95];
/** A game counts through about so many of its turns, however long it is. */
const TURNS_A_GAME = 10;

const rounded = (value) => Number(value.toFixed(3));

function lessonsOf(weights, { endings, abilities, shares }, reach, offset) {
  const stride = Math.ceil(endings.length / TURNS_A_GAME);
  let ahead = shares;
  const lessons = endings.toReversed().map((standings) => {
    const lesson = { standings, evidence: evidenceOf(standings, abilities), target: ahead };
    const chances = chancesBy(weights, standings, lesson.evidence);
    ahead = ahead.map((share, seat) => reach * share + (1 - reach) * chances[seat]);
    return lesson;
  });
  return lessons.filter((_, turn) => (turn + offset) % stride === 0);
}

/** One step of gradient ascent on the likelihood of the targets. */
function climb(weights, speeds, lessons) {
  for (const { standings, evidence, target } of lessons) {
    chancesBy(weights, standings, evidence).forEach((chance, seat) => {
      const step = (RATE * (target[seat] - chance)) / lessons.length;
      evidence[seat].forEach((figure, index) => (speeds[index] += step * figure));
    });
  }
  for (const index of weights.keys()) {
    weights[index] += speeds[index];
    speeds[index] *= MOMENTUM;
  }
}

export function fitWeights(games) {
  const [{ endings, abilities }] = games;
  // It starts from the network's own chances.
  const weights = evidenceOf(endings[0], abilities)[0].map((_, index) => Number(index === 0));
  const speeds = weights.map(() => 0);
  for (const reach of REACHES) {
    const lessons = games.flatMap((game, index) => lessonsOf(weights, game, reach, index));
    for (let pass = 0; pass < PASSES; pass++) climb(weights, speeds, lessons);
  }
  return weights.map(rounded);
}

/** For each level, the slip with which its decisions' chances average those at their turns' ends. */
export function fitSlips(decisions) {
  return BOT_LEVELS.map((_, level) => {
    const own = decisions.filter((decision) => decision.level === level);
    const excess = (slip) =>
      own.reduce(
        (sum, { actions, chance, atEnd }) =>
          sum + afterSlips([slip], { levels: [1] }, actions, chance) - atEnd,
        0,
      );
    let [low, high] = [0, 1];
    while (high - low > 1e-4) {
      const middle = (low + high) / 2;
      if (excess(middle) > 0) low = middle;
      else high = middle;
    }
    return rounded(low);
  });
}
