import type { Collapse, TowerMotion, Verdict } from '../physics/motion';
import { ORIGIN } from '../physics/plane';
import type { TowerSettings } from '../physics/preset';
import { TowerWorld } from '../physics/tower-world';
import { ticksIn } from '../physics/units';
import type { MatchRecord, TowerAction, Wreck } from './match-state';
import { isTowerMove } from './record';

const FALL_TICKS = ticksIn(2.5);

/** The fall from the verdict's poses on. It decides nothing. */
function fallOf(
  settings: TowerSettings,
  { falling }: Wreck,
  tower: TowerMotion['tower'],
  verdict: Verdict,
): TowerMotion {
  const world = new TowerWorld(settings, falling);
  world.letBounce();
  let ticks = 0;
  return {
    tower,
    verdict,
    held: null,
    quiet: false,
    tableShift: ORIGIN,
    get phase() {
      return ticks < FALL_TICKS ? 'falling' : 'over';
    },
    get poses() {
      return world.poses;
    },
    get impacts() {
      return world.impacts;
    },
    step() {
      if (ticks++ < FALL_TICKS) world.tick();
    },
  };
}

/** The collapse that a game was left in the middle of, or `null` if it was not. */
export function unseenCollapse(
  settings: TowerSettings,
  { moves, wreck }: MatchRecord,
): TowerAction | null {
  const move = moves.at(-1);
  if (!wreck || !move || !isTowerMove(move) || move.outcome !== 'collapsed') return null;
  const { type, seat } = move;
  // The rules hand back exactly the reason that they were given.
  const why = move.why as Collapse | null;
  if (why?.height !== wreck.built.length || why.height !== wreck.falling.length) return null;
  const tower = type === 'stack' ? wreck.built.slice(0, -1) : wreck.built;
  const motion = fallOf(settings, wreck, tower, { outcome: 'collapsed', why });
  return { type, seat, block: 0, of: 0, motion, hand: null, wantsPlacing: false, fallen: true };
}
