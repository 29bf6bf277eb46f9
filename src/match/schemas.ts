// The forms that saves and messages share.

import * as v from 'valibot';
import { fields, inRange, numberIn, oneOf } from '../input/schema';
import { FACES } from '../physics/block';
import { HANDICAP_RANGES } from '../physics/setting-ranges';

export const HANDICAP = fields({
  steadiness: inRange(HANDICAP_RANGES.steadiness),
  slowness: inRange(HANDICAP_RANGES.slowness),
  centring: inRange(HANDICAP_RANGES.centring),
});

export const POINT = fields({ x: numberIn(-1e6, 1e6), z: numberIn(-1e6, 1e6) });

export const CONTROLS = {
  aim: POINT,
  yaw: numberIn(-1e6, 1e6),
  face: oneOf(FACES),
  grip: oneOf(['hover', 'lower', 'release']),
};

export const PLACING = fields({
  face: v.optional(oneOf(FACES)),
  mending: v.optional(numberIn(-1, 1)),
});
