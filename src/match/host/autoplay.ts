// The moves that the host makes by itself: the bots', and those that leave a person no choice.

import type { Decision, GameTypes, Seat } from '../../rules/core/contract';
import { botRequest, questionFor, type Thinker } from '../engine/bot-move';
import type { Match } from '../engine/match-state';
import { finishTowerAction, playBotMove, willTopple } from '../engine/play-out';
import { PAUSE_MS, type Speed } from '../pace';
import { STAND_IN } from '../seat';

/** The share of a pause which a small step gets. */
const SMALL_STEP = 0.25;

interface Autoplay {
  readonly think: Thinker['think'];
  readonly forcedMove: (seat: Seat) => GameTypes['move'] | null;
  readonly speed: Speed;
  readonly covered?: ReadonlySet<Seat>;
  /** Of several open decisions, the host's need not wait for those of people. */
  readonly inAnyOrder?: boolean;
  readonly onFailure: (error: unknown) => void;
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Plays until the returned function is called. */
export function autoplay(match: Match, options: Autoplay) {
  const { think, forcedMove, speed, covered, inAnyOrder, onFailure } = options;
  const isBot = (seat: Seat | null) => seat !== null && match.setup.seats[seat]!.player !== 'human';
  const isTheHosts = ({ by }: Decision) =>
    by !== 'tower' && (isBot(by) || covered?.has(by) || forcedMove(by) !== null);
  const pausesBefore = (move: GameTypes['move']) =>
    match.game.pausesBefore?.(move, match.log(null)) ?? 1;
  let latest = new AbortController();

  /** The bot thinks during its pause. */
  async function botMove(seat: Seat) {
    const [short, long] = [pause(PAUSE_MS[speed] * SMALL_STEP), pause(PAUSE_MS[speed])];
    const standIn = covered?.has(seat) && { ...questionFor(match, seat), level: STAND_IN };
    const move = await think(standIn || botRequest(match, seat));
    const pauses = pausesBefore(move);
    if (match.rules.isSmallStep(move)) await short;
    else await (pauses < 1 ? Promise.race([long, pause(PAUSE_MS[speed] * pauses)]) : long);
    if (pauses > 1) await pause(Math.max(PAUSE_MS[speed], PAUSE_MS.fast) * (pauses - 1));
    return move;
  }

  async function personMove(seat: Seat) {
    const move = forcedMove(seat);
    if (move) await pause(PAUSE_MS[speed] * Math.max(SMALL_STEP, pausesBefore(move)));
    return move;
  }

  async function act(signal: AbortSignal): Promise<void> {
    const { towerAction, pending } = match.store.getState();
    if (towerAction) {
      if (speed !== 'instant' || towerAction.type !== 'stack' || !isBot(towerAction.seat)) return;
      await pause(0);
      // A collapse is worth seeing at any speed, so that block is left for the stage to play.
      if (!signal.aborted && !willTopple(match)) finishTowerAction(match);
      return;
    }
    // At one screen they are taken in their order, so that the bots' speed cannot change a game.
    const seat = (inAnyOrder ? pending.find(isTheHosts) : pending[0])?.by;
    if (typeof seat !== 'number') return;
    const move = await (isBot(seat) || covered?.has(seat) ? botMove(seat) : personMove(seat));
    if (move && !signal.aborted) playBotMove(match, move);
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
