// Fits the network by temporal differences: each turn's end is taught a blend of what the network
// says of the ones after it and of who really won, which is far less noisy than the result alone.

import { FEATURE_COUNT } from '../../src/games/carbon/bots/features';
import { exp } from '../../src/risk/network';
import { shuffled } from '../../src/rules/core/random';
import { forward, nudge, untaught } from '../fit-network';

const HIDDEN_UNITS = 24;
/** For each pass over the games: how much of a target comes from further on, and the step size. */
const PASSES = [
  [0.95, 0.004],
  [0.8, 0.004],
  [0.7, 0.003],
  [0.7, 0.002],
  [0.7, 0.001],
  [0.7, 0.0005],
  [0.7, 0.0002],
];

const hidden = Array.from({ length: 4 }, () => new Float64Array(HIDDEN_UNITS));

/** An ending is the features of each seat, one after another. */
const featuresOf = (ending, seat) =>
  ending.subarray(seat * FEATURE_COUNT, (seat + 1) * FEATURE_COUNT);

function chancesAt(network, ending, seats) {
  const strengths = seats.map((_, seat) =>
    exp(forward(network, featuresOf(ending, seat), hidden[seat])),
  );
  const all = strengths.reduce((sum, strength) => sum + strength, 0);
  return strengths.map((strength) => strength / all);
}

function lessonsOf(network, { endings, shares }, reach) {
  let ahead = shares;
  return endings.toReversed().map((ending) => {
    const target = ahead;
    const chances = chancesAt(network, ending, shares);
    ahead = ahead.map((share, seat) => reach * share + (1 - reach) * chances[seat]);
    return { ending, target };
  });
}

/** Lessons are made from so many games at a time, and mixed. */
const BATCH = 500;

export function fit(games, random) {
  const network = untaught(FEATURE_COUNT, HIDDEN_UNITS, random);
  for (const [reach, rate] of PASSES) {
    const mixed = shuffled(random, games);
    while (mixed.length > 0) {
      const lessons = mixed.splice(0, BATCH).flatMap((game) => lessonsOf(network, game, reach));
      for (const { ending, target } of shuffled(random, lessons)) {
        chancesAt(network, ending, target).forEach((chance, seat) =>
          nudge(network, featuresOf(ending, seat), hidden[seat], rate * (target[seat] - chance)),
        );
      }
    }
  }
  return network;
}

/** The mean squared error of a seat's chance, against who really won. */
export function errorOn(network, games) {
  const squares = games.flatMap(({ endings, shares }) =>
    endings.flatMap((ending) =>
      chancesAt(network, ending, shares).map((chance, seat) => (chance - shares[seat]) ** 2),
    ),
  );
  return squares.reduce((sum, square) => sum + square, 0) / squares.length;
}
