import { botRequest } from '../match/bot-move';
import type { Match } from '../match/match-state';
import { finishTowerAction, playBotMove, willTopple } from '../match/play-out';
import type { GameTypes, Seat } from '../rules/core/contract';
import type { Think } from './bot-thinker';
import type { Speed } from './settings';

/** How long a bot's move is held back, so that the one before it can be followed. */
export const PAUSE_MS: Readonly<Record<Speed, number>> = { normal: 1300, fast: 450, instant: 0 };
/** The share of that pause which a small step gets. */
export const SMALL_STEP = 0.25;

interface BotSeats {
  readonly think: Think;
  readonly speed: Speed;
  /** Under one for a quick move. More holds a move back even at instant speed. */
  readonly pausesBefore?: (move: GameTypes['move'], log: readonly GameTypes['event'][]) => number;
  readonly onFailure: (error: unknown) => void;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function isBot({ setup }: Match, seat: Seat | null): boolean {
  return seat !== null && setup.seats[seat]?.player !== 'human';
}

/** Open decisions are taken in their order, so that the bots' speed cannot change a game. */
export function botToMove(match: Match): Seat | null {
  const by = match.store.getState().pending[0]?.by;
  return typeof by === 'number' && isBot(match, by) ? by : null;
}

/** Plays the bots' seats until the returned function is called. */
export function playBotSeats(match: Match, bots: BotSeats): () => void {
  const { think, speed, pausesBefore, onFailure } = bots;
  let latest = new AbortController();

  async function act(signal: AbortSignal): Promise<void> {
    const { towerAction } = match.store.getState();
    if (towerAction) {
      if (speed !== 'instant' || towerAction.type !== 'stack' || !isBot(match, towerAction.seat))
        return;
      await pause(0);
      // A collapse is worth seeing at any speed, so that block is left for the stage to play.
      if (!signal.aborted && !willTopple(match)) finishTowerAction(match);
      return;
    }
    const seat = botToMove(match);
    if (seat === null) return;
    const [short, long] = [pause(PAUSE_MS[speed] * SMALL_STEP), pause(PAUSE_MS[speed])];
    const move = await think(botRequest(match, seat));
    const pauses = pausesBefore?.(move, match.log(null)) ?? 1;
    if (match.rules.isSmallStep(move)) await short;
    else await (pauses < 1 ? Promise.race([long, pause(PAUSE_MS[speed] * pauses)]) : long);
    if (pauses > 1) await pause(Math.max(PAUSE_MS[speed], PAUSE_MS.fast) * (pauses - 1));
    if (!signal.aborted) playBotMove(match, move);
  }

  function review(): void {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    act(signal).catch((error: unknown) => {
      if (!signal.aborted) onFailure(error);
    });
  }

  review();
  const unsubscribe = match.store.subscribe(review);
  return () => {
    unsubscribe();
    latest.abort();
  };
}
