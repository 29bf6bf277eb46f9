// Teaches a network of src/risk/network.ts by gradient descent, one example at a time.

import { writeFileSync } from 'node:fs';
import { partOf, scoreOf, logistic } from '../src/risk/network';
import { nextFraction } from '../src/rules/core/random';

/** More digits would only add to the download. */
const DECIMALS = 3;

export function untaught(features, hiddenUnits, random) {
  const noise = (size) =>
    Array.from({ length: hiddenUnits }, () => size * (2 * nextFraction(random) - 1));
  const inputs = Array.from({ length: features }, () => noise(0.1));
  return { inputs, biases: noise(0.1), outputs: noise(0.5), bias: 0 };
}

const sums = new Float64Array(256);
const steps = new Float64Array(256);

export function chanceOf(network, features) {
  return logistic(
    scoreOf(network, [partOf(network, 0, features, sums.subarray(0, network.biases.length))]),
  );
}

/** Moves the network's chance for these features a little towards the target. */
export function learn(network, { features, target }, rate) {
  const { inputs, biases, outputs } = network;
  const units = biases.length;
  const step = rate * (target - chanceOf(network, features));
  for (let unit = 0; unit < units; unit++) {
    const sum = Math.max(0, sums[unit] + biases[unit]);
    steps[unit] = sum > 0 ? step * outputs[unit] : 0;
    outputs[unit] += step * sum;
    biases[unit] += steps[unit];
  }
  network.bias += step;
  for (let index = 0; index < features.length; index++) {
    const feature = features[index];
    const weights = inputs[index];
    if (feature === 0) continue;
    for (let unit = 0; unit < units; unit++) weights[unit] += feature * steps[unit];
  }
}

export function meanSquaredError(network, lessons) {
  const squares = lessons.map(
    ({ features, target }) => (target - chanceOf(network, features)) ** 2,
  );
  return squares.reduce((sum, square) => sum + square, 0) / squares.length;
}

/** Gives the network as the file holds it. */
export function writeNetwork(file, network) {
  const text = JSON.stringify(network, (_key, value) =>
    typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value,
  );
  writeFileSync(file, `${text}\n`);
  return JSON.parse(text);
}
