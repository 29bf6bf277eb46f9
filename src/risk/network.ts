// One hidden layer: score = bias + outputs . max(0, biases + inputs x features).

interface Network {
  /** For each feature, its weight in each hidden unit. */
  readonly inputs: readonly (readonly number[])[];
  readonly biases: readonly number[];
  readonly outputs: readonly number[];
  readonly bias: number;
}

/** What some of the features add to each hidden unit. A search works each part out only once. */
export type Part = readonly number[];

/** `features` are those from number `first` on. */
export function partOf(
  { inputs, biases }: Network,
  first: number,
  features: ArrayLike<number>,
): Part {
  const sums = biases.slice().fill(0);
  for (let index = 0; index < features.length; index++) {
    const [feature, weights] = [features[index]!, inputs[first + index]!];
    if (feature === 0) continue;
    for (let unit = 0; unit < sums.length; unit++) sums[unit]! += feature * weights[unit]!;
  }
  return sums;
}

/** Near enough to `Math.exp`, which differs between engines: (1 + x/1024) to the power of 1024. */
export function exp(x: number): number {
  let power = 1 + Math.max(-40, Math.min(40, x)) / 1024;
  for (let squarings = 0; squarings < 10; squarings++) power *= power;
  return power;
}

export function logistic(score: number): number {
  return 1 / (1 + exp(-score));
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

/** The network's chance for a whole list of features, with its weights laid out for speed. */
export function judgeBy({ inputs, biases, outputs, bias }: Network) {
  const weights = Float64Array.from(
    biases.flatMap((own, unit) => [own, ...inputs.map((each) => each[unit]!), outputs[unit]!]),
  );
  return (features: Float64Array): number => {
    let score = bias;
    for (let at = 0; at < weights.length; at++) {
      let sum = weights[at++]!;
      for (let index = 0; index < features.length; index++)
        sum += features[index]! * weights[at++]!;
      if (sum > 0) score += sum * weights[at]!;
    }
    return logistic(score);
  };
}
