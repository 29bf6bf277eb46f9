// At a local table, a screen runs the tower. A remote host runs it by itself, but for a block in a
// person's own hand: bots' blocks, bumps, wrecks, and the block of someone who has gone.

import type { SimulatedHand } from '../../hands/hand';
import { simulatedHand } from '../../hands/simulated-hand';
import { HOVER_GAP } from '../../physics/hand';
import type { Controls } from '../../physics/motion';
import { ticksIn } from '../../physics/units';
import { seedFor } from '../engine/seeds';
import type { Speed } from '../pace';
import { STAND_IN, usualPlacing } from '../seat';
import type { TowerAction } from '../tower-script';
import type { HostedTable } from './connection';

/** So many ticks at a beat. A bump waits for every eye to get there, and a wreck to be seen. */
const PACE: Readonly<Record<Speed, Record<'ticks' | 'beatMs' | 'bumpMs' | 'wreckMs', number>>> = {
  normal: { ticks: 6, beatMs: 80, bumpMs: 1200, wreckMs: 5000 },
  fast: { ticks: 14, beatMs: 80, bumpMs: 500, wreckMs: 3000 },
  instant: { ticks: 120, beatMs: 0, bumpMs: 0, wreckMs: 0 },
};

/** Time enough to lift a block from the tower to where it hovers. */
const LIFTING_TICKS = ticksIn(0.5);

/** A simulated hand plans for a block that hovers, so one that was on its way down is lifted first. */
function takingOver(seed: number): SimulatedHand {
  const hand = simulatedHand(STAND_IN, seed);
  let ticksToLift: number | undefined;
  return (motion) => {
    const { controls, gap } = motion.held!;
    ticksToLift ??= gap < 0.9 * HOVER_GAP ? LIFTING_TICKS : 0;
    return ticksToLift-- > 0 ? { ...controls, grip: 'hover' } : hand(motion);
  };
}

/** Runs until the returned function is called. */
export function towerClock(table: HostedTable, speed: Speed, onFailure: (error: unknown) => void) {
  const { match, covered } = table;
  const pace = PACE[speed];
  const standIns = new WeakMap<TowerAction['motion'], SimulatedHand>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function isTheHosts({ type, seat, hand, motion, wantsPlacing }: TowerAction): boolean {
    if (table.connections.some(({ drives }) => drives)) return false;
    const needsPerson = type === 'stack' && (wantsPlacing || (!hand && motion.held !== null));
    return !needsPerson || covered.has(seat!);
  }

  /** Each is worked out only when the one before it has been run. */
  function* nextTicks({ hand, motion }: TowerAction): Iterable<Controls | null> {
    const seed = seedFor('hand', match.setup, match.store.getState().moves.length);
    const standIn = standIns.get(motion) ?? takingOver(seed);
    standIns.set(motion, standIn);
    for (let tick = 0; tick < pace.ticks; tick++)
      yield !hand && motion.held ? standIn(motion) : null;
  }

  function beat(action: TowerAction): void {
    try {
      if (action.fallen) match.clearWreck();
      else if (action.wantsPlacing) match.choosePlacing(usualPlacing(STAND_IN)!);
      else table.runTicks(nextTicks(action));
      schedule();
    } catch (error) {
      onFailure(error);
    }
  }

  function waitBefore({ type, fallen }: TowerAction): number {
    if (fallen) return pace.wreckMs;
    return type === 'bump' && match.ticksRun() === 0 ? pace.bumpMs : pace.beatMs;
  }

  function schedule(): void {
    clearTimeout(timer);
    const action = match.store.getState().towerAction;
    if (action && isTheHosts(action)) timer = setTimeout(beat, waitBefore(action), action);
  }

  schedule();
  const unsubscribe = match.store.subscribe(schedule);
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}
