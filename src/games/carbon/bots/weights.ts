import type { Terms } from '../../../rules/carbon/terms';
import type { Favourite } from './favourite';

/** When a bot would pass, or turn a free card down. It is stuck when it cannot take a card. */
type Passing = 'never' | 'when-stuck' | 'freely';

/** A bot's judgement of the game. Worth is counted in points, of which an average city has 5. */
export const WEIGHTS = {
  /** Turns of the whole table that pass for each city won. */
  turnsPerCity: 1.8,
  /** Fuel is not always in the supply, so it costs more than one Take. */
  takesPerFuel: 1.15,
  /** Points a turn for each unit of green energy, even before it reaches a city. */
  greenHeadStart: 0.05,
  /** How much future income counts for, against points won now. */
  income: 0.6,
  /** Any card, as payment. */
  card: 0.55,
  /** What a card drawn blind adds to that, as it may be better than payment. */
  unseenCard: 0.15,
  /** What is taken off each card beyond a full hand. */
  surplus: 0.35,
  /** Added for a fuel card that a built plant can use. */
  fuel: 0.45,
  /** Added for an event. */
  event: 0.3,
  /** The share of a plant's worth that it has while still in the hand. */
  unbuilt: 0.25,
  /** Leaving the next player a tower that is sure to fall. */
  trap: 1,
  /** The turns of its dirty plants' income that it counts on a tower that can take their blocks. */
  access: 0,
  /** Each block that an audit puts on a rival. */
  auditBlock: 0.55,
  /** Each card that a tax takes from one. */
  taxedCard: 0.55,
  missedTurn: 2.5,
  /** The share of the present weather that it counts on once a draw has changed the top card. */
  weatherAfterDraw: 1,
  passes: 'never' as Passing,
  /** The share of the tower's risk that it heeds. The rest is wishful thinking. */
  caution: 1,
  /** Playing an event, whatever it does. */
  eventPlayed: 0,
  /** Running a nuclear plant, whatever its energy buys. */
  nuclearRun: 0,
  /** It passes over a city with less than this share of the stars of the row's best. */
  disdain: 0,
  favourite: null as Favourite | null,
  /** How many times over a style's points count, so that they show beside the level's own. */
  conviction: 1,
};

export type Weights = typeof WEIGHTS;

/**
 * Where toppling costs a turn, a bot that saw no worth in a new tower would wait before a tall one
 * for ever. It also builds more clean plants, to wait less.
 */
const COSTLY_FALL_WEIGHTS: Weights = { ...WEIGHTS, access: 0.9, greenHeadStart: 0.15, income: 0.8 };

export function regularWeights({ culpritMissesTurn }: Terms): Weights {
  return culpritMissesTurn ? COSTLY_FALL_WEIGHTS : WEIGHTS;
}

/** Tuned in play against `WEIGHTS`. */
export const EXPERT_WEIGHTS = {
  ...WEIGHTS,
  greenHeadStart: 0.25,
  income: 1.6,
  card: 0.7,
  surplus: 0.5,
  fuel: 0.7,
  event: 0.7,
  trap: 1.3,
  auditBlock: 0.4,
  weatherAfterDraw: 0,
  passes: 'when-stuck' as Passing,
  conviction: 5,
  /** Winning the game: so much that the rest only decides between nearly equal chances. */
  win: 400,
};

/** For a turn after which nothing is of any use: only its cities are worth points. */
export const LAST_TURN_WEIGHTS: Weights = {
  ...EXPERT_WEIGHTS,
  income: 0,
  card: 0,
  unseenCard: 0,
  surplus: 0,
  fuel: 0,
  event: 0,
  trap: 0,
  auditBlock: 0,
  taxedCard: 0,
  missedTurn: 0,
  passes: 'freely',
};
