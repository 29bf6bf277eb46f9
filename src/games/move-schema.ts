// The parts from which each game makes the schema of its moves. The rules judge what a move means.

import type * as v from 'valibot';
import { tagged, textUpTo, wholeNumberIn, type Forms, type Tagged } from '../input/schema';
import type { Seat } from '../rules/core/contract';

export const COUNT = wholeNumberIn(0, Number.MAX_SAFE_INTEGER);
export const ID = textUpTo(200);

/** From the fields that each type of move has besides its `type` and its `seat`. */
export function moveSchemaOf<T extends Forms>(forms: T) {
  const seated = Object.entries(forms).map(([type, own]) => [type, { seat: COUNT, ...own }]);
  const schema: v.GenericSchema = tagged('type', Object.fromEntries(seated));
  return schema as v.GenericSchema<unknown, Tagged<'type', T> & { seat: Seat }>;
}
