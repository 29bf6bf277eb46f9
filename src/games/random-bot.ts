import type { GameTypes, Rules } from '../rules/core/contract';
import { pick } from '../rules/core/random';
import type { Bot } from './bot';

/** Any legal move, in any game: the floor that other bots are measured against. */
export function randomBot<G extends GameTypes>(rules: Rules<G>): Bot<G> {
  return ({ view }, random) => pick(random, rules.moves(view));
}
