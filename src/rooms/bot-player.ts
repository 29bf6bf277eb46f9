// A bot that plays a person's seat from outside, knowing only what that seat's screen is told.

import type { BotLevel } from '../games/bot';
import type { ClientState, GameClient } from '../match/client';
import type { Thinker } from '../match/engine/bot-move';
import { usualPlacing } from '../match/seat';
import type { Pose } from '../physics/block';
import { startingTower } from '../physics/starting-tower';
import { ROUGH_LANDINGS } from '../risk/landing';
import { blockRisks } from '../risk/risk';
import { NO_TOWER, RUN_LENGTH, type TowerRisk } from '../risk/runs';
import type { Seat } from '../rules/core/contract';
import { deriveSeed } from '../rules/core/random';
import { RATES } from './limits';

interface BotPlayer {
  readonly level: BotLevel;
  readonly style?: string | undefined;
  readonly seed: number;
  readonly think: Thinker['think'];
  /** The least time that it takes over a move. */
  readonly pauseMs?: number;
  readonly onFailure: (error: unknown) => void;
}

/** Just inside the server's limit on messages. */
const SHORTEST_PAUSE_MS = (1100 * RATES.messages.duration) / RATES.messages.points;

function towerRiskOf({ rules, store }: GameClient, seat: Seat): TowerRisk {
  const { towerSettings: settings, tower, hands, view } = store.getState();
  if (!settings) return NO_TOWER;
  const runOn = (blocks: readonly Pose[], stacker: Seat) =>
    blockRisks(settings, blocks, Array(RUN_LENGTH).fill({ hand: hands[stacker] }), ROUGH_LANDINGS);
  return {
    own: runOn(tower, seat),
    next: runOn(tower, rules.tower!.seatAfter(view, seat)),
    fresh: runOn(startingTower(settings), seat),
  };
}

/** Plays until the returned function is called. The seat must have a simulated hand to stack for it. */
export function playAsBot(client: GameClient, bot: BotPlayer): () => void {
  const { level, style, think, pauseMs = SHORTEST_PAUSE_MS } = bot;
  let answered: number | null = null;
  let isStopped = false;

  async function answer({ setup, view, log, deciding: seat, version, movesMade }: ClientState) {
    const situation = seat !== null && { view, seen: log, towerRisk: towerRiskOf(client, seat) };
    const seed = deriveSeed(bot.seed, movesMade);
    const [move] = await Promise.all([
      situation && think({ game: setup.game, situation, seed, level, ...(style && { style }) }),
      new Promise((resolve) => setTimeout(resolve, pauseMs)),
    ]);
    if (isStopped || client.store.getState().version !== version) return;
    if (move) client.play(move);
    else client.choosePlacing(usualPlacing(level) ?? {});
  }

  function review(state: ClientState): void {
    const { deciding, towerAction, version } = state;
    const isAsked = deciding !== null || (towerAction?.drives && towerAction.wantsPlacing);
    if (!isAsked || answered === version) return;
    answered = version;
    answer(state).catch(bot.onFailure);
  }

  review(client.store.getState());
  const unsubscribe = client.store.subscribe(review);
  return () => {
    isStopped = true;
    unsubscribe();
  };
}
