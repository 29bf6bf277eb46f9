// The towers that challenges begin with.

import { CATALOGUE } from '../../games/catalogue';
import { orientation, standingHeight, type Face, type Pose } from '../../physics/block';
import { settingsFor } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import { createRandom, nextFraction } from '../../rules/core/random';
import type { Challenge } from './challenge';

/** How far a block lies to the right of the table's middle, in widths, and how it stands. */
type Block = number | { readonly x: number; readonly face?: Face; readonly yaw?: number };

/** These blocks, from the table up. */
export function tower(game: Challenge['game'], blocks: readonly Block[]): Pose[] {
  const form = settingsFor(PRESETS.standard, CATALOGUE[game].shape!)!;
  let top = 0;
  return blocks.map((block) => {
    const { x, face = 'flat', yaw = 0 } = typeof block === 'number' ? { x: block } : block;
    const height = standingHeight(form, face);
    top += height;
    return [x, top - height / 2, 0, ...orientation(face, yaw)];
  });
}

const WIDEST_TWIST_DEGREES = 8;

/** Blocks that are each up to `slip` off the middle, and the same every time. */
function uneven(height: number, slip: number) {
  const random = createRandom(height);
  const within = (widest: number) => widest * (2 * nextFraction(random) - 1);
  return Array.from({ length: height }, () => ({
    x: within(slip),
    yaw: within(WIDEST_TWIST_DEGREES),
  }));
}

/** A tower of this many blocks, as careful players would have left it. */
export function playedTower(game: Challenge['game'], height: number): Pose[] {
  return tower(game, uneven(height, 0.05));
}

/** One that leans a little more with every block, so that each further one is a real risk. */
export function shakyTower(game: Challenge['game'], height: number): Pose[] {
  const lean = CATALOGUE[game].shape === 'hex' ? 0.4 : 0.25;
  const blocks = uneven(height, 0.08);
  return tower(
    game,
    blocks.map(({ x, yaw }, place) => ({ x: x + (lean * place) / height, yaw })),
  );
}
