import * as v from 'valibot';
import { listOfItems, oneOf, YES_OR_NO } from '../../input/schema';
import { FUELLED_SOURCES } from '../../rules/carbon/cards';
import { COUNT, ID, moveOf } from '../move-schema';

const TARGET = v.variant('kind', [
  v.strictObject({ kind: v.literal('city'), city: ID }),
  v.strictObject({ kind: v.literal('rival'), rival: COUNT }),
  v.strictObject({ kind: v.literal('plant'), card: ID }),
]);

export const MOVE = v.variant('type', [
  moveOf('take', { card: ID }),
  moveOf('build', { card: ID }),
  moveOf('play-event', { card: ID, target: v.nullable(TARGET) }),
  moveOf('activate', { source: oneOf(FUELLED_SOURCES), plants: COUNT, substitutes: COUNT }),
  moveOf('pay', { card: ID }),
  moveOf('decline', {}),
  moveOf('pass', {}),
  moveOf('discard', { card: ID }),
  moveOf('set-discards-wait', { on: YES_OR_NO }),
  moveOf('claim-cities', { cities: listOfItems(ID, 0, 99) }),
]);
