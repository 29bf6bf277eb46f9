// Judges a game against its scenario's goal, from what the player's own screen knows.

import { AVOIDED, type Goal, type Measure, type Medal } from '../../games/carbon/goal';
import type { Match } from '../../match/engine/match-state';
import { highestPoint, type BlockForm, type Pose } from '../../physics/block';
import { distance } from '../../physics/plane';
import { centreOf, weakestJoint } from '../../physics/statics';
import { totalStars } from '../../rules/carbon/cards';
import type { CarbonEvent } from '../../rules/carbon/log';
import type { GameTypes, Result } from '../../rules/core/contract';
import { scenarioOf } from '../scenario';

export const PLAYER = 0;

/** A game of a tower game, finished or not. A client's state will do. */
interface Attempt {
  readonly log: readonly GameTypes['event'][];
  readonly tower: readonly Pose[];
  readonly towerSettings: BlockForm | null;
  readonly result: Result | null;
}

function eventsOf<Type extends CarbonEvent['type']>({ log }: Attempt, type: Type) {
  return log.filter((event): event is Extract<CarbonEvent, { type: Type }> => event.type === type);
}

const isOwn = ({ seat }: { readonly seat: number | null }) => seat === PLAYER;
const stacked = (attempt: Attempt) => eventsOf(attempt, 'block-stacked').filter(isOwn).length;
const topples = (attempt: Attempt) => eventsOf(attempt, 'tower-collapsed').filter(isOwn).length;
const hasWon = ({ result }: Attempt) =>
  result?.winners.length === 1 && result.winners[0] === PLAYER;

/** A length is judged as it is shown. */
const rounded = (widths: number, steps: number) => Math.round(widths * steps) / steps;

/** Lengths are in block widths, and those of a fallen tower are 0. */
export const MEASURES: Readonly<Record<Measure, (attempt: Attempt) => number>> = {
  stacked,
  height: ({ tower, towerSettings }) => rounded(highestPoint(towerSettings!, tower), 10),
  margin: ({ tower, towerSettings }) =>
    rounded(weakestJoint(towerSettings!, tower)?.margin ?? 0, 100),
  overhang: ({ tower }) =>
    tower[0] ? rounded(distance(centreOf(tower[0]), centreOf(tower.at(-1)!)), 100) : 0,
  rivalTopples: (attempt) =>
    eventsOf(attempt, 'tower-collapsed').filter(({ seat }) => seat !== null && seat !== PLAYER)
      .length,
  stars: (attempt) =>
    totalStars(
      eventsOf(attempt, 'cities-won')
        .filter(isOwn)
        .flatMap(({ cities }) => cities),
    ),
  green: (attempt) =>
    Math.max(
      0,
      ...eventsOf(attempt, 'energy-counted')
        .filter(isOwn)
        .map(({ green }) => green),
    ),
  wins: (attempt) => Number(hasWon(attempt)),
  lead(attempt) {
    if (!hasWon(attempt)) return 0;
    const { scores } = attempt.result!;
    return scores[PLAYER]! - Math.max(0, ...scores.toSpliced(PLAYER, 1));
  },
  blocks: (attempt) => stacked(attempt) + topples(attempt),
  topples,
  rounds: (attempt) => eventsOf(attempt, 'turn-started').at(-1)?.round ?? 1,
};

/** Whether less of it is better. Such a measure only rises, so a target once passed is lost. */
export const isAvoided = (measure: Measure) => AVOIDED.some((each) => each === measure);

export function meets(attempt: Attempt, [measure, target]: Medal): boolean {
  const value = MEASURES[measure](attempt);
  return isAvoided(measure) ? value <= target : value >= target;
}

/** From 0 to 3. A game that is not over has won none. */
export function medalsWon(goal: Goal, attempt: Attempt): number {
  if (!attempt.result) return 0;
  const missed = goal.findIndex((medal) => !meets(attempt, medal));
  return missed < 0 ? goal.length : missed;
}

export function attemptOf(match: Match): Attempt {
  const { tower, result } = match.store.getState();
  return { log: match.log(PLAYER), tower, towerSettings: match.towerSettings, result };
}

/** `undefined` for a game that has no goal. */
export function medalsOf(match: Match): number | undefined {
  const goal = scenarioOf(match.setup)?.goal;
  return goal && medalsWon(goal, attemptOf(match));
}
