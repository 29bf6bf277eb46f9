import * as v from 'valibot';
import { SPARK_VALUES } from '../../rules/reactor-99/meter';
import { ID, moveOf } from '../move-schema';

export const MOVE = v.variant('type', [
  moveOf('play', { card: ID, value: v.optional(v.picklist(SPARK_VALUES)) }),
  moveOf('stop', {}),
  moveOf('overload', {}),
  moveOf('gather', {}),
]);
