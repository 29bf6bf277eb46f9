// Whole games among bots, for `simulate`, the Game Lab and the balance measurements.

import { CATALOGUE } from '../../games/catalogue';
import type { Thinker } from '../../match/engine/bot-move';
import { stackByOdds } from '../../match/engine/by-odds';
import { createMatch } from '../../match/engine/match';
import { playOut } from '../../match/engine/play-out';
import { stackByHand } from '../../match/engine/tower-action';
import type { MatchSetup } from '../../match/setup';
import { mindingTheGoal } from '../../solo/challenges/advice';
import { countGame, type CountedGame } from './count';
import { seedOfGame, type GameSeries, type TowerKind } from './series';

const STACKERS = { physics: stackByHand, odds: stackByOdds };

/** `think` answers in place of the seats' own bots. */
export async function playGame(setup: MatchSetup, tower: TowerKind, think?: Thinker['think']) {
  const game = await CATALOGUE[setup.game].load();
  const match = createMatch(game, setup, undefined, mindingTheGoal(STACKERS[tower]));
  const ending = await playOut(match, think);
  return { match, result: { ...ending, ...game.tally?.(match.log(null)) } };
}

/** One game of a series of a tower game. */
export async function playAndCount(series: GameSeries, index: number): Promise<CountedGame> {
  const { table, tower, seed } = series;
  const { match } = await playGame({ ...table, seed: seedOfGame(seed, index) }, tower);
  return countGame(match);
}
