import * as v from 'valibot';
import { checked, fields, listOfItems, numberIn, oneOf } from '../input/schema';
import { FACES, SHAPES } from '../physics/block';
import { GENTLE_DROP } from '../physics/let-go';
import type { TowerScript } from '../physics/scripted-tower';
import { BLOCKS_IN_BOX } from '../physics/units';

const MOST_TOWERS = 10_000;
const FURTHEST = 1000;

const BLOCK = fields({
  x: v.optional(numberIn(-FURTHEST, FURTHEST), 0),
  z: v.optional(numberIn(-FURTHEST, FURTHEST), 0),
  yaw: v.optional(numberIn(-36_000, 36_000), 0),
  face: v.optional(oneOf(FACES), 'flat'),
  drop: v.optional(numberIn(0, 1000), GENTLE_DROP),
  vx: v.optional(numberIn(-500, 500), 0),
});

const TOWER = fields({
  shape: oneOf(SHAPES),
  thickness: v.optional(numberIn(0.1, 3), 0.6),
  friction: v.optional(numberIn(0, 2), 0.5),
  blocks: listOfItems(BLOCK, 1, BLOCKS_IN_BOX),
});

/** A tower file holds one tower or a list of them. */
export function checkTowers(value: unknown): TowerScript[] {
  return Array.isArray(value)
    ? checked(listOfItems(TOWER, 0, MOST_TOWERS), value)
    : [checked(TOWER, value)];
}
