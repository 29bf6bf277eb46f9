// The rules judge what a move means, and pass over a key that they do not look for. The keys that a
// move may have are learnt from the legal moves of its type, so no game has to list them.

import { faultAt, type InputError } from '../input/input-error';
import { isRecord, unknownKey } from '../input/schema';
import { isTowerMove, type AnyMove, type History } from '../match/engine/record';
import type { GameTypes, Rules } from '../rules/core/contract';

function strangerIn(value: unknown, models: readonly unknown[], place: string): InputError | null {
  const records = models.filter(isRecord);
  if (!isRecord(value) || records.length === 0) return null;
  const known = [...new Set(records.flatMap(Object.keys))];
  for (const [key, inner] of Object.entries(value)) {
    if (!known.includes(key)) return faultAt(place, unknownKey(key, known));
    const innerModels = records.map((model) => model[key]);
    const found = strangerIn(inner, innerModels, `${place}.${key}`);
    if (found) return found;
  }
  return null;
}

function keysOf(value: unknown): unknown {
  return isRecord(value) && Object.entries(value).map(([key, inner]) => [key, keysOf(inner)]);
}

/** Names the first unknown key in the moves that were taken, or in the one that was refused. */
export function unknownKeyInMoves(
  rules: Rules,
  moves: readonly AnyMove<GameTypes>[],
  { steps }: History<GameTypes>,
): InputError | null {
  // Listing the legal moves is slow, so each form of move is looked at once.
  const passed = new Set<string>();
  for (const [made, move] of moves.slice(0, steps.length).entries()) {
    const form = JSON.stringify([move.type, keysOf(move)]);
    if (isTowerMove(move) || passed.has(form)) continue;
    const { state } = steps[made]!;
    const models = rules
      .pending(state)
      .flatMap(({ by }) => (by === 'tower' ? [] : rules.moves(rules.view(state, by))))
      .filter(({ type }) => type === move.type);
    const found = strangerIn(move, models, `record.moves[${made}]`);
    if (found) return found;
    passed.add(form);
  }
  return null;
}
