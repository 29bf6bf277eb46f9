// A collapse of a finished game, to be watched again. It decides nothing.

import * as v from 'valibot';
import { COUNT } from '../../games/move-schema';
import { firstDifference } from '../../input/first-difference';
import type { Collapse } from '../../physics/motion';
import { tippedTower } from '../../physics/tipped-tower';
import { ticksIn } from '../../physics/units';
import type { TowerMove } from '../../rules/core/contract';
import { createMatch } from '../engine/match';
import type { Match } from '../engine/match-state';
import type { Rerun } from '../engine/placing';
import type { MatchRecord } from '../engine/record';
import { ticksOf } from '../input-log';
import type { AnnouncedAction } from '../protocol';
import { startScript, stepScript, type TowerScript } from '../tower-script';

/** A motion, and the tick from which it is worth watching. */
type Showing = Pick<AnnouncedAction, 'script' | 'ticks'>;

/** It is shown from a little before the block is let go, but from no longer before it falls. */
const LEAD_TICKS = { release: ticksIn(1), verdict: ticksIn(4) };

/** The rules keep the reason for a collapse unread, so in a file it can be anything. */
const COLLAPSE = v.object({
  cause: v.picklist(['missed', 'overbalanced', 'leaned', 'knocked', 'bumped']),
  joint: COUNT,
  height: COUNT,
});

/** `null` unless the script ends in this very collapse, with its block held no longer than this. */
function showingOf(script: TowerScript, why: Collapse, longestHold: number): Showing | null {
  const running = startScript(script);
  const { motion } = running;
  let [ticks, held] = [0, 0];
  for (; !motion.verdict; ticks++) {
    if (motion.held && ++held > longestHold) return null;
    stepScript(running);
  }
  if (firstDifference(motion.verdict, { outcome: 'collapsed', why })) return null;
  return { script, ticks: Math.max(0, held - LEAD_TICKS.release, ticks - LEAD_TICKS.verdict) };
}

/**
 * The fall that this move records, on the game as it stood `before`. The physics runs it again from
 * its seeds or from the person's controls. If that fails, the tower is tipped over where it gave way.
 */
export function fallAgain(
  { game, setup, towerSettings: settings }: Match,
  before: MatchRecord,
  move: TowerMove,
): (Showing & Pick<AnnouncedAction, 'type' | 'seat' | 'block' | 'of'>) | null {
  if (!settings || move.outcome !== 'collapsed' || !v.is(COLLAPSE, move.why)) return null;
  const { type, seat, why } = move;
  const { inputs, placing } = (move.rerun ?? {}) as Rerun;
  const { tower, towerAction } = createMatch(game, setup, { ...before, placing }).store.getState();
  if (why.height !== tower.length + Number(type === 'stack') || why.joint >= why.height)
    return null;

  const { script: first, block = 0, of = 0 } = towerAction ?? {};
  const script = first?.type === 'block' && inputs ? { ...first, hand: { inputs } } : first;
  const isHandless = script?.type === 'block' && !script.hand;
  const rerun =
    script && !isHandless && showingOf(script, why, inputs ? ticksOf(inputs) : Infinity);
  if (rerun) return { type, seat, block, of, ...rerun };

  const poses = tippedTower(settings, tower, why);
  const verdict = { outcome: 'collapsed', why } as const;
  const wreck = { type: 'wreck', settings, tower, poses, verdict } as const;
  return { type, seat, block, of, script: wreck, ticks: 0 };
}
