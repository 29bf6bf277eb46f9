import type { CardKind } from './cards';

/** The highest reading that the reactor survives. */
export const LIMIT = 99;

export const SPARK_VALUES = [1, 11] as const;
export type SparkValue = (typeof SPARK_VALUES)[number];

type Load = { readonly adds: number } | { readonly sets: number };

/** What each card does to the meter. A Spark adds what its player says, and at least this. */
const LOADS: Readonly<Record<CardKind, Load>> = {
  spark: { adds: 1 },
  four: { adds: 4 },
  five: { adds: 5 },
  six: { adds: 6 },
  seven: { adds: 7 },
  eight: { adds: 8 },
  nine: { adds: 9 },
  ten: { adds: 10 },
  overclock: { adds: 7 },
  vent: { adds: -10 },
  reset: { sets: 0 },
  redline: { sets: LIMIT },
  buck: { adds: 0 },
  reverse: { adds: 0 },
  coffee: { adds: 0 },
};

/** The reading that a card would give, even if that is over the limit. */
export function meterAfter(meter: number, kind: CardKind, sparkValue?: SparkValue): number {
  const load = LOADS[kind];
  return 'sets' in load ? load.sets : Math.max(0, meter + (sparkValue ?? load.adds));
}

export function fits(meter: number, kind: CardKind, sparkValue?: SparkValue): boolean {
  return meterAfter(meter, kind, sparkValue) <= LIMIT;
}

/** It can be played whatever the meter reads. */
export function isSafe(kind: CardKind): boolean {
  return fits(LIMIT, kind);
}
