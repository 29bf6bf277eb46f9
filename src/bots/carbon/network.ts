// One hidden layer: score = bias + outputs . max(0, biases + inputs x features).

export interface Network {
  /** For each feature, its weight in each hidden unit. */
  readonly inputs: readonly (readonly number[])[];
  readonly biases: readonly number[];
  readonly outputs: readonly number[];
  readonly bias: number;
}

/** What some of the features add to each hidden unit. A search works each part out only once. */
export type Part = Float64Array;

/** `features` are those from number `first` on. */
export function partOf(
  { inputs, biases }: Network,
  first: number,
  features: ArrayLike<number>,
): Part {
  const sums = new Float64Array(biases.length);
  for (let index = 0; index < features.length; index++) {
    const [feature, weights] = [features[index]!, inputs[first + index]!];
    if (feature === 0) continue;
    for (let unit = 0; unit < sums.length; unit++) sums[unit]! += feature * weights[unit]!;
  }
  return sums;
}

/** From 0 to 1. It is not the logistic curve, because `Math.exp` differs between engines. */
export function squashed(score: number): number {
  return 0.5 + (0.5 * score) / Math.sqrt(1 + score * score);
}

export function scoreOf({ biases, outputs, bias }: Network, parts: readonly Part[]): number {
  let score = bias;
  for (let unit = 0; unit < biases.length; unit++) {
    let sum = biases[unit]!;
    for (const part of parts) sum += part[unit]!;
    if (sum > 0) score += sum * outputs[unit]!;
  }
  return score;
}
