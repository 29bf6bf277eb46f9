// A review from one seat's side: what moved its chance of winning, in each turn and in all.

import type { Seat } from '../../rules/core/contract';
import type { Luck } from './luck';
import type { Review } from './review';
import type { ReviewedTurn } from './turns';

export const CAUSES = ['choices', 'tower', 'cards'] as const;
export type Cause = (typeof CAUSES)[number];

/** The causes add up to the way from `before` to `after`. */
export interface Change extends Readonly<Record<Cause, number>> {
  readonly before: number;
  readonly after: number;
}

export interface TurnAccount extends Change {
  readonly turn: ReviewedTurn;
  /** The blocks whose fate mattered most. */
  readonly gamble: Extract<Luck, { source: 'tower' }> | undefined;
}

export interface Account extends Change {
  readonly turns: readonly TurnAccount[];
  /** The turn that moved the chance furthest towards the result. */
  readonly turningPoint: TurnAccount;
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** A share of a win, in whole percentage points. */
export const inPoints = (share: number) => Math.round(100 * share);

export function signedPoints(share: number): string {
  const points = inPoints(share);
  return points < 0 ? `−${-points}` : `${points > 0 ? '+' : ''}${Math.abs(points)}`;
}

/**
 * What a stroke of luck added to a seat's chance. Luck is found by looking a turn further than the
 * graph does, so the deal that opens a turn is measured as a share of the way from the graph's
 * chance to a sure win or loss. It then never takes away more than the seat had.
 */
function swingOf(luck: Luck, seat: Seat, turn: ReviewedTurn): number {
  const [expected, shown] = [luck.expected[seat]!, turn.before[seat]!];
  const swing = luck.actual[seat]! - expected;
  if (swing === 0 || luck.source !== 'cards' || luck.index > turn.from) return swing;
  return swing < 0
    ? (swing / expected) * shown
    : (swing / Math.max(swing, 1 - expected)) * (1 - shown);
}

function accountOfTurn(review: Review, seat: Seat, turn: ReviewedTurn): TurnAccount {
  const luck = review.luck.filter(({ index }) => index >= turn.from && index < turn.to);
  const swing = (stroke: Luck) => swingOf(stroke, seat, turn);
  const from = (source: Luck['source']) =>
    sum(luck.filter((each) => each.source === source).map(swing));
  const [before, after] = [turn.before[seat]!, turn.after[seat]!];
  const [tower, cards] = [from('tower'), from('cards')];
  const [gamble] = luck
    .filter((each) => each.source === 'tower')
    .sort((a, b) => Math.abs(swing(b)) - Math.abs(swing(a)));
  return { before, after, tower, cards, choices: after - before - tower - cards, turn, gamble };
}

/** The one of these causes that did most for this way, which is usually the way that the chance went. */
export function mainCause(change: Change, way = Math.sign(change.after - change.before)): Cause {
  return CAUSES.reduce((main, cause) => (way * change[cause] > way * change[main] ? cause : main));
}

export function accountOf(review: Review, seat: Seat): Account {
  const turns = review.turns.map((turn) => accountOfTurn(review, seat, turn));
  const total = (cause: Cause) => sum(turns.map((turn) => turn[cause]));
  const [{ before }, { after }] = [turns[0]!, turns.at(-1)!];
  const progress = (turn: Change) => (after > 0 ? 1 : -1) * (turn.after - turn.before);
  return {
    before,
    after,
    choices: total('choices'),
    tower: total('tower'),
    cards: total('cards'),
    turns,
    turningPoint: turns.reduce((most, turn) => (progress(turn) > progress(most) ? turn : most)),
  };
}
