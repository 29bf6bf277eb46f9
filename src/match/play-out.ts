import type { GameTypes, Result } from '../rules/core/contract';
import { answerBot, botRequest } from './bot-move';
import type { Match } from './match-state';
import { stackByHand } from './tower-action';

export function playBotMove(match: Match, move: GameTypes['move']): void {
  const refusal = match.play(move);
  if (refusal) throw new Error(`A bot's move was refused: ${refusal.reason}.`);
}

/** Takes the tower's action to its verdict. A wreck is cleared unwatched. */
export function finishTowerAction(match: Match): void {
  const motion = match.store.getState().towerAction?.motion;
  if (!motion) return;
  while (!motion.verdict) match.tick();
  match.clearWreck();
}

/** Whether the block that a simulated hand holds will fall. It is tried on a copy of the tower. */
export function willTopple({ setup, towerSettings: settings, store }: Match): boolean {
  const { towerAction, tower, moves } = store.getState();
  if (!settings || !towerAction?.hand || towerAction.seat === null) return false;
  if (towerAction.fallen) return true;
  const moment = { setup, settings, tower, movesMade: moves.length };
  const { motion, hand } = stackByHand(moment, towerAction.seat, towerAction.placing);
  while (!motion.verdict) motion.step(motion.held ? hand?.(motion) : undefined);
  return motion.verdict.outcome === 'collapsed';
}

/** One move in a match of bots: a seat's, or the tower's. */
export async function playNext(match: Match, think = answerBot): Promise<void> {
  const { towerAction, pending } = match.store.getState();
  if (towerAction) return finishTowerAction(match);
  const seat = pending[0]?.by;
  if (typeof seat !== 'number') throw new Error('Nobody has a move.');
  playBotMove(match, await think(botRequest(match, seat)));
}

/** Plays a match of bots to its end, as fast as it will go. */
export async function playOut(match: Match, think = answerBot): Promise<Result> {
  for (;;) {
    const { result } = match.store.getState();
    if (result) return result;
    await playNext(match, think);
  }
}
