// A network of src/risk/network.ts while it is taught by gradient descent, one example at a time.

import { writeFileSync } from 'node:fs';
import { nextFraction } from '../src/rules/core/random';

/** More digits would only add to the download. */
const DECIMALS = 3;

export function untaught(features, hiddenUnits, random) {
  const noise = (size) =>
    Float64Array.from({ length: hiddenUnits }, () => size * (2 * nextFraction(random) - 1));
  const inputs = Array.from({ length: features }, () => noise(0.1));
  return { inputs, biases: noise(0.1), outputs: noise(0.5), bias: 0 };
}

/** The network's score. It leaves each hidden unit's output in `hidden`, for `nudge`. */
export function forward({ inputs, biases, outputs, bias }, features, hidden) {
  hidden.set(biases);
  for (let index = 0; index < features.length; index++) {
    const feature = features[index];
    if (feature === 0) continue;
    const weights = inputs[index];
    for (let unit = 0; unit < hidden.length; unit++) hidden[unit] += feature * weights[unit];
  }
  let score = bias;
  for (let unit = 0; unit < hidden.length; unit++) {
    if (hidden[unit] < 0) hidden[unit] = 0;
    score += hidden[unit] * outputs[unit];
  }
  return score;
}

/** Raises the score of these features by a `step` along its gradient. It uses `hidden` up. */
export function nudge(network, features, hidden, step) {
  const { inputs, biases, outputs } = network;
  network.bias += step;
  for (let unit = 0; unit < hidden.length; unit++) {
    const back = hidden[unit] > 0 ? step * outputs[unit] : 0;
    outputs[unit] += step * hidden[unit];
    biases[unit] += back;
    hidden[unit] = back;
  }
  for (let index = 0; index < features.length; index++) {
    const feature = features[index];
    if (feature === 0) continue;
    const weights = inputs[index];
    for (let unit = 0; unit < hidden.length; unit++) weights[unit] += feature * hidden[unit];
  }
}

export function writeNetwork(file, network) {
  const text = JSON.stringify(network, (_key, value) => {
    if (value instanceof Float64Array) return [...value];
    return typeof value === 'number' ? Number(value.toFixed(DECIMALS)) : value;
  });
  writeFileSync(file, `${text}\n`);
}
