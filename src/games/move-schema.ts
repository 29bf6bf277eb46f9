// The parts from which each game makes the schema of its moves. The rules judge what a move means.

import * as v from 'valibot';
import { textUpTo, wholeNumberIn } from '../input/schema';

export const COUNT = wholeNumberIn(0, Number.MAX_SAFE_INTEGER);
export const ID = textUpTo(200);

export function moveOf<const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) {
  return v.strictObject({ type: v.literal(type), seat: COUNT, ...entries });
}
