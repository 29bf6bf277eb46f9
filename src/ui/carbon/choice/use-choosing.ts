import { createContext, use, useState } from 'react';
import type { CarbonMove } from '../../../rules/carbon/move';
import type { CarbonView } from '../../../rules/carbon/view';
import type { NamedSeat } from '../../parts/seats';
import type { Vocabulary } from '../../text/vocabulary';
import { openingChoice, type Choice } from './choice';
import type { Proposal } from './proposal';

/** What every part of the table knows and may do. */
export interface Choosing {
  readonly view: CarbonView;
  readonly words: Vocabulary;
  readonly seats: readonly NamedSeat[];
  /** The game is waiting for the viewer, and the tower is still. */
  readonly deciding: boolean;
  readonly choice: Choice | null;
  /** What a hint says to pick up. */
  readonly advised: Choice | null;
  readonly choose: (choice: Choice | null) => void;
  readonly propose: (choice: Choice) => Proposal | null;
  /** The chance that the viewer topples the tower with so many blocks. */
  readonly riskOf: (blocks: number) => number;
  readonly play: (moves: readonly CarbonMove[]) => void;
}

export const ChoosingContext = createContext<Choosing | null>(null);

export function useChoosing(): Choosing {
  const choosing = use(ChoosingContext);
  if (!choosing) throw new Error('This part belongs inside a table.');
  return choosing;
}

/** A choice lasts for as long as `moment` stays the same. */
export function useChoice(view: CarbonView, moment: string) {
  const [made, setMade] = useState<{ moment: string; choice: Choice | null }>({
    moment,
    choice: null,
  });
  if (made.moment !== moment) setMade({ moment, choice: null });
  return {
    choice: (made.moment === moment ? made.choice : null) ?? openingChoice(view),
    choose: (choice: Choice | null) => setMade({ moment, choice }),
    /** For an answer that takes time: it gives way to anything that was chosen meanwhile. */
    suggest: (choice: Choice | null) => setMade((now) => (now === made ? { moment, choice } : now)),
  };
}
