import type { BotLevel, Hint, Situation } from '../../games/bot';
import { loadToPlay, type GameId } from '../../games/catalogue';
import type { GameTypes, Seat } from '../../rules/core/contract';
import { createRandom } from '../../rules/core/random';
import type { Match } from './match-state';
import { seedFor } from './seeds';

/** What to do now? Plain JSON with nothing in it but what its seat may know. */
interface Question {
  readonly game: GameId;
  readonly situation: Situation<GameTypes>;
  readonly seed: number;
}

export interface BotRequest extends Question {
  readonly level: BotLevel;
  readonly style?: string;
}

export function questionFor(match: Match, seat: Seat): Question {
  const { setup } = match;
  return {
    game: setup.game,
    situation: { view: match.view(seat), seen: match.log(seat), towerRisk: match.towerRisk(seat) },
    seed: seedFor('bot', setup, match.store.getState().moves.length),
  };
}

export function botRequest(match: Match, seat: Seat): BotRequest {
  const { player: level, style } = match.setup.seats[seat] ?? {};
  if (!level || level === 'human') throw new RangeError(`Seat ${seat} is not a bot's.`);
  return { ...questionFor(match, seat), level, ...(style && { style }) };
}

export async function answerBot(request: BotRequest): Promise<GameTypes['move']> {
  const game = await loadToPlay(request.game);
  return game.bot(request.level, request.style)(request.situation, createRandom(request.seed));
}

export async function answerHint({ game, situation, seed }: Question): Promise<Hint> {
  return (await loadToPlay(game)).hint(situation, createRandom(seed));
}

/** Where the bots think. Asking changes nothing, and asking again gives the same answer. */
export interface Thinker {
  readonly think: typeof answerBot;
  readonly hint: typeof answerHint;
}

export const IN_THIS_THREAD: Thinker = { think: answerBot, hint: answerHint };
