import { SHAPES } from '../src/physics/block';
import { MOST_STARTING_BLOCKS, SHAPE_RANGES } from '../src/physics/setting-ranges';
import { startStands } from '../src/physics/start-stands';
import { nextFraction, nextIndex, pick } from '../src/rules/core/random';

/**
 * One shape's settings from anywhere in their ranges, with a start that stands. An even draw is
 * nearly always harsh, so half have their sway and their table scaled down together.
 */
export function randomSettings(random, shape = pick(random, SHAPES)) {
  const draw = (key, scale = 1) => {
    const { least, most } = SHAPE_RANGES[key];
    return least + (most - least) * scale * nextFraction(random);
  };
  const harshness = Math.min(1, 2 * nextFraction(random));
  const startingBlocks = 1 + nextIndex(random, MOST_STARTING_BLOCKS);
  const hex = {
    start: Array.from({ length: startingBlocks }, () => pick(random, ['flat', 'upright'])),
    faces: pick(random, ['any', 'any', 'flat', 'upright']),
    thickness: draw('thickness'),
  };
  const settings = {
    shape,
    ...(shape === 'hex' ? hex : { start: [], faces: 'any', thickness: 1 }),
    friction: draw('friction'),
    tableSoftness: nextFraction(random) < 0.1 ? 0 : draw('tableSoftness', harshness),
    sway: draw('sway', harshness),
    swayPerBlock: draw('swayPerBlock', harshness),
    swayPerSecond: draw('swayPerSecond'),
    timeLimit: nextFraction(random) < 0.25 ? draw('timeLimit', 0.15) : null,
  };
  return startStands(settings) ? settings : randomSettings(random, shape);
}
