// What is worth telling of a finished game, as facts from its log. The words are in words/story.ts.

import { totalStars, type CityCard, type FuelledSource } from '../../../../rules/carbon/cards';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import type { Result, Seat } from '../../../../rules/core/contract';

/** The cities that one turn won, and every seat's stars on either side of that. */
interface Claim {
  readonly seat: Seat;
  readonly round: number;
  readonly cities: readonly CityCard[];
  readonly before: readonly number[];
  readonly after: readonly number[];
}

export interface TurningPoint extends Pick<Claim, 'seat' | 'round' | 'cities'> {
  /** How many stars behind the leader that seat was. */
  readonly behind: number;
  /** It only drew level, and the game ended so. */
  readonly level: boolean;
}

export interface TowerTale {
  readonly collapses: number;
  /** The most blocks that a stacker left standing, or 0 if nobody did. */
  readonly tallest: number;
  /** The highest collapse. `seat` is `null` if a bump of the table caused it. */
  readonly greatestFall: {
    readonly seat: Seat | null;
    readonly round: number;
    readonly height: number;
  } | null;
}

export type Power = FuelledSource | 'green' | 'bought' | 'events';

export interface MainPower {
  readonly power: Power;
  /** From 0 to 1. */
  readonly share: number;
}

/** What a scenario lays out comes in round 0. */
function* withRounds(log: readonly CarbonEvent[]): Generator<[CarbonEvent, number]> {
  let round = 0;
  for (const event of log) {
    if ('round' in event) ({ round } = event);
    yield [event, round];
  }
}

/** Counted back from the final scores, as a seat may have begun with stars. */
function claimsIn(log: readonly CarbonEvent[], { scores }: Result): Claim[] {
  const claims: Claim[] = [];
  for (const [event, round] of [...withRounds(log)].toReversed()) {
    if (event.type !== 'cities-won' || round === 0) continue;
    const { seat, cities } = event;
    const after = claims[0]?.before ?? scores;
    const before = after.with(seat, after[seat]! - totalStars(cities));
    claims.unshift({ seat, round, cities, before, after });
  }
  return claims;
}

const leadOf = (seat: Seat, stars: readonly number[]) =>
  stars[seat]! - Math.max(...stars.toSpliced(seat, 1));

/**
 * The turn that took the lead for good or, if the game ended level on stars, the one that drew
 * level. `null` if no turn did either.
 */
export function turningPoint(log: readonly CarbonEvent[], result: Result): TurningPoint | null {
  const leader = result.scores.indexOf(Math.max(...result.scores));
  const level = leadOf(leader, result.scores) === 0;
  const claim = claimsIn(log, result).findLast(({ seat, before, after }) =>
    level
      ? after[seat]! > before[seat]! && leadOf(seat, after) === 0
      : seat === leader && leadOf(seat, before) <= 0,
  );
  if (!claim) return null;
  const { seat, round, cities, before } = claim;
  return { seat, round, cities, behind: Math.abs(leadOf(seat, before)), level };
}

export function towerTale(log: readonly CarbonEvent[]): TowerTale {
  let [collapses, tallest] = [0, 0];
  let greatestFall: TowerTale['greatestFall'] = null;
  for (const [event, round] of withRounds(log)) {
    if (event.type === 'block-stacked') tallest = Math.max(tallest, event.height);
    if (event.type !== 'tower-collapsed') continue;
    collapses++;
    const { cause, seat, height } = event;
    if (greatestFall && height < greatestFall.height) continue;
    greatestFall = { seat: cause === 'active' ? seat : null, round, height };
  }
  return { collapses, tallest, greatestFall };
}

/** The largest part of the energy of the turns in which this seat won cities. */
export function mainPower(log: readonly CarbonEvent[], seat: Seat): MainPower | null {
  const totals = new Map<Power, number>();
  let turn: [Power, number][] = [];
  for (const event of log) {
    if (event.type === 'turn-started') turn = [];
    if (event.type === 'plants-activated') turn.push([event.source, event.energy]);
    if (event.type === 'energy-purchased') turn.push(['bought', event.energy]);
    if (event.type === 'energy-gained') turn.push(['events', event.energy]);
    if (event.type === 'energy-counted') turn.push(['green', event.green]);
    if (event.type !== 'cities-won' || event.seat !== seat) continue;
    for (const [power, energy] of turn) totals.set(power, (totals.get(power) ?? 0) + energy);
  }
  const ranked = [...totals].toSorted(([, a], [, b]) => b - a);
  const all = ranked.reduce((sum, [, energy]) => sum + energy, 0);
  return all === 0 ? null : { power: ranked[0]![0], share: ranked[0]![1] / all };
}
