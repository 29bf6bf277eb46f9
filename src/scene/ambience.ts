import { BLOCKS_IN_BOX } from '../physics/units';
import { ease } from './ease';
import type { Ambience, SceneState } from './scene-part';

export const CLEAR_EVENING: Ambience = { windows: 0, haze: 0, power: 1, outage: 0 };

/** The power through an outage, in equal steps: two dips, which is under three flashes a second. */
const FLICKER = [1, 0.15, 0.15, 0.9, 0.8, 0.1, 0.1, 0.55, 0.3, 0];
const OUTAGE_SECONDS = 1.3;
const HALF_LIFE = 0.18;

/** The ambience a moment later. With `reducedMotion` it changes at once, and never flickers. */
export function nextAmbience(
  now: Ambience,
  picture: SceneState,
  seconds: number,
  reducedMotion: boolean,
): Ambience {
  const { windows, haze, power } = ease<'windows' | 'haze' | 'power'>(
    now,
    { windows: picture.cityLights, haze: picture.poses.length / BLOCKS_IN_BOX, power: 1 },
    seconds,
    reducedMotion ? 0 : HALF_LIFE,
  );
  if (picture.culprit === null) return { windows, haze, power, outage: 0 };
  const outage = reducedMotion ? 1 : Math.min(1, now.outage + seconds / OUTAGE_SECONDS);
  return { windows, haze, power: FLICKER[Math.floor(outage * (FLICKER.length - 1))]!, outage };
}
