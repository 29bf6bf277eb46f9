import type { Placing } from '../risk/imagined-block';
import type { TowerRisk } from '../risk/runs';
import type { GameTypes, Rules } from '../rules/core/contract';
import { pick, type Random } from '../rules/core/random';

export const BOT_LEVELS = ['random', 'novice', 'learner', 'casual', 'regular', 'expert'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** All that a bot knows when it has to decide. */
export interface Situation<G extends GameTypes> {
  readonly view: G['view'];
  /** The events so far, as this seat saw them. */
  readonly seen: readonly G['event'][];
  readonly towerRisk: TowerRisk;
}

/** Chooses one legal move. The same situation and generator give the same move. */
export type Bot<G extends GameTypes = GameTypes> = {
  // A method's type, like those of `Rules`, so that any game's bot passes for a `Bot`.
  choose(situation: Situation<G>, random: Random): G['move'];
}['choose'];

/** Any legal move, in any game: the floor that other bots are measured against. */
export function randomBot<G extends GameTypes>(rules: Rules<G>): Bot<G> {
  return ({ view }, random) => pick(random, rules.moves(view));
}

/** A seat with a block in its hand. */
export interface Stacking<G extends GameTypes> extends Situation<G> {
  /** The ways up that the preset allows, the usual one first. */
  readonly faces: readonly NonNullable<Placing['face']>[];
  /** The risk of this block if it is placed so, and then of each of the next player's. */
  handingOn(placing: Placing): readonly number[];
}

/** Chooses how a block is placed, unless as usual. The seat's hand then does its best. */
export type Placer<G extends GameTypes = GameTypes> = {
  place(stacking: Stacking<G>, random: Random): Placing | undefined;
}['place'];

/** The expert's move, and a tagged reason for the page to put into words. */
export interface Hint<G extends GameTypes = GameTypes> {
  readonly move: G['move'];
  readonly reason: { readonly why: string };
}
