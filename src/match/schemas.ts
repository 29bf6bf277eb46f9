// The forms that saves share with messages and with stored people.

import * as v from 'valibot';
import { fields, inRange, numberIn, oneOf } from '../input/schema';
import { FACES } from '../physics/block';
import { HANDICAP_RANGES } from '../physics/setting-ranges';
import { COLOURS, SYMBOLS } from './look';

export const HANDICAP = fields({
  steadiness: inRange(HANDICAP_RANGES.steadiness),
  slowness: inRange(HANDICAP_RANGES.slowness),
  centring: inRange(HANDICAP_RANGES.centring),
});

export const LOOK = fields({ colour: oneOf(COLOURS), symbol: oneOf(SYMBOLS) });

const POINT = fields({ x: numberIn(-1e6, 1e6), z: numberIn(-1e6, 1e6) });

export const RELEASE = fields({
  offAim: POINT,
  toSteady: POINT,
  offCalm: numberIn(-60, 60),
  late: numberIn(-60, 60),
  hovered: numberIn(0, 1e9),
});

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
