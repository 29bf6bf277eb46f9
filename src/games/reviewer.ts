// What a game adds so that its finished games can be reviewed. solo/review does the rest.

import type { TowerRisk } from '../risk/runs';
import type { GameTypes, Seat, Step } from '../rules/core/contract';
import type { Random } from '../rules/core/random';
import type { BotLevel, Hint, Situation } from './bot';

/** By seat, and summing to 1. A shared victory is split among its winners. */
export type Chances = readonly number[];

/** What is known beforehand of how well a seat plays and stacks. */
export interface Contender {
  readonly player: BotLevel | 'human';
  /** `null` for a person's own hand. */
  readonly hand: BotLevel | null;
}

/** What a seat should have done, for the page to put into words. A game may add to it. */
export interface Lesson<G extends GameTypes = GameTypes> {
  readonly hint: Hint<G>;
  /** Two lessons with the same topic teach the same thing. */
  readonly topic: string;
}

export interface Judgement<G extends GameTypes = GameTypes> {
  /** The decider's chance of winning before the decision. */
  readonly chance: number;
  /** How much of that chance the decision gave up, against the best one found. */
  readonly loss: number;
  lesson(): Lesson<G>;
}

/** The same arguments and generator always give the same answer. */
export interface Reviewer<G extends GameTypes = GameTypes> {
  turnOf(state: G['state']): { readonly seat: Seat; readonly round: number };
  endsTurn(before: G['state'], step: Step<G>): boolean;
  chancesAtDeal(state: G['state'], risk: TowerRisk): Chances;
  /** As this step ends a turn, before it deals anything new. `risk` is that turn's player's. */
  chancesAfter(before: G['state'], step: Step<G>, risk: TowerRisk): Chances;
  /** If the rest of this turn is played well, in ignorance of the order of the decks. */
  foresee(state: G['state'], risk: TowerRisk, random: Random): Chances;
  turnsUpCards(step: Step<G>): boolean;
  /** The same position, with its decks in another order. */
  redeal(state: G['state'], random: Random): G['state'];
  /** Judges the moves of one step. `null` if they are no part of anyone's play. */
  judge(situation: Situation<G>, moves: readonly G['move'][], random: Random): Judgement<G> | null;
}
