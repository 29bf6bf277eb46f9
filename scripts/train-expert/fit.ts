// Fits the network by temporal differences: each turn's end is taught a blend of what the network
// says of the ones after it and of who really won, which is far less noisy than the result alone.

import { partOf, scoreOf, squashed } from '../../src/risk/network';
import { nextFraction, shuffled } from '../../src/rules/core/random';

const HIDDEN_UNITS = 24;
/** For each pass over the games: how much of a target comes from further on, and the step size. */
const PASSES = [
  [1, 0.004],
  [0.8, 0.004],
  [0.7, 0.004],
  [0.6, 0.004],
  [0.6, 0.003],
  [0.6, 0.003],
  [0.6, 0.002],
  [0.6, 0.001],
  [0.6, 0.0005],
  [0.6, 0.0002],
];

const chanceOf = (network, features) => squashed(scoreOf(network, [partOf(network, 0, features)]));

function lessonsOf(network, { endings, firstSeatsShare }, reach) {
  let ahead = firstSeatsShare;
  return endings.toReversed().map(({ seat, features }) => {
    const forSeat = (share) => (seat === 0 ? share : 1 - share);
    const target = forSeat(ahead);
    ahead = reach * ahead + (1 - reach) * forSeat(chanceOf(network, features));
    return { features, target };
  });
}

function learn(network, { features, target }, rate) {
  const { inputs, biases, outputs } = network;
  const part = partOf(network, 0, features);
  const step = rate * (target - squashed(scoreOf(network, [part])));
  const steps = new Float64Array(HIDDEN_UNITS);
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const sum = part[unit] + biases[unit];
    if (sum <= 0) continue;
    steps[unit] = step * outputs[unit];
    outputs[unit] += step * sum;
    biases[unit] += steps[unit];
  }
  network.bias += step;
  for (let index = 0; index < features.length; index++) {
    const [feature, weights] = [features[index], inputs[index]];
    if (feature === 0) continue;
    for (let unit = 0; unit < HIDDEN_UNITS; unit++) weights[unit] += feature * steps[unit];
  }
}

export function fit(games, random) {
  const noise = (size) =>
    Array.from({ length: HIDDEN_UNITS }, () => size * (2 * nextFraction(random) - 1));
  const inputs = Array.from(games[0].endings[0].features, () => noise(0.1));
  const network = { inputs, biases: noise(0.1), outputs: noise(0.5), bias: 0 };
  for (const [reach, rate] of PASSES) {
    const lessons = games.flatMap((game) => lessonsOf(network, game, reach));
    for (const lesson of shuffled(random, lessons)) learn(network, lesson, rate);
  }
  return network;
}

/** The mean squared error against who really won. Always saying "even" scores 0.25. */
export function errorOn(network, games) {
  const lessons = games.flatMap((game) => lessonsOf(network, game, 1));
  const squares = lessons.map(
    ({ features, target }) => (target - chanceOf(network, features)) ** 2,
  );
  return squares.reduce((sum, square) => sum + square, 0) / squares.length;
}
