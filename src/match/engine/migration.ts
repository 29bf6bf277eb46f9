// Brings a record of an earlier revision of the rules up to the present one.

import type { Migration } from '../../games/game';
import { firstDifference } from '../../input/first-difference';
import type { GameTypes, Rules } from '../../rules/core/contract';
import type { Seed } from '../../rules/core/random';
import { attempt, type AnyMove, type MatchRecord } from './record';

/** Plays the translated moves from the deal. `null` if the rules refuse one. */
function replayTranslated(
  rules: Rules,
  translate: Required<Migration>['moves'],
  old: MatchRecord,
  options: unknown,
  seed: Seed,
): MatchRecord | null {
  const deal = rules.setup(options, seed);
  const moves: AnyMove<GameTypes>[] = [];
  const events = [...deal.events];
  let { state } = deal;
  for (const move of translate(old, () => state)) {
    const step = attempt(rules, state, move);
    if (typeof step === 'string') return null;
    state = step.state;
    moves.push(move);
    events.push(...step.events);
  }
  return { revision: rules.revision, options, state, moves, events };
}

/**
 * The record under today's rules, if its translated moves lead to its snapshot, and so to its
 * result. Otherwise it keeps its revision, which marks it as having no replay, and play goes on from
 * the snapshot. Throws if the snapshot is not a position of this game.
 */
export function migrated(
  rules: Rules,
  migration: Migration,
  old: MatchRecord,
  seed: Seed,
): MatchRecord {
  const snapshot = { ...old, ...migration.snapshot?.(old) };
  const translate = migration.moves ?? (({ moves }) => moves);
  let replayed;
  try {
    replayed = replayTranslated(rules, translate, old, snapshot.options, seed);
  } catch {
    // Today's schemas do not describe an old record, and the snapshot may still be sound.
    return snapshot;
  }
  if (!replayed || firstDifference(replayed.state, snapshot.state)) return snapshot;
  // The sway is seeded by the number of moves, and under another the same controls could topple.
  const { handwork, ...rest } = snapshot;
  const swaysAlike = replayed.moves.length === old.moves.length;
  return { ...rest, ...replayed, ...(handwork && swaysAlike && { handwork }) };
}
