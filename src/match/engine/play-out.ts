import type { GameTypes, Result } from '../../rules/core/contract';
import { startScript, stepScript } from '../tower-script';
import { answerBot, botRequest } from './bot-move';
import type { Match } from './match-state';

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
export function willTopple({ store }: Match): boolean {
  const { towerAction } = store.getState();
  if (!towerAction?.hand) return false;
  if (towerAction.fallen) return true;
  const copy = startScript(towerAction.script);
  while (!copy.motion.verdict) stepScript(copy);
  return copy.motion.verdict.outcome === 'collapsed';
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
