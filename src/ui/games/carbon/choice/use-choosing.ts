import { createContext, use, useState } from 'react';
import type { ActionCard } from '../../../../rules/carbon/cards';
import type { CarbonMove } from '../../../../rules/carbon/move';
import type { Preview } from '../../../../rules/carbon/preview';
import type { CarbonRules } from '../../../../rules/carbon/rules';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Seat } from '../../../../rules/core/contract';
import type { NamedSeat } from '../../../kit/seats';
import { useUndoOfPick } from '../../../kit/use-undo';
import type { Reading } from '../reader/pages';
import type { Vocabulary } from '../words/vocabulary';
import { openingChoice, type Choice } from './choice';
import type { Outlook } from './outlook';
import type { Proposal } from './proposal';

/** What every part of the table knows and may do. */
export interface Choosing {
  readonly rules: CarbonRules;
  readonly view: CarbonView;
  readonly words: Vocabulary;
  readonly seats: readonly NamedSeat[];
  /** The game is waiting for the viewer, and the tower is still. */
  readonly deciding: boolean;
  readonly choice: Choice | null;
  /** What the rules make of the choice, if it is a legal action. */
  readonly preview: Preview | null;
  readonly outlook: Outlook | null;
  /** What a hint says to pick up. */
  readonly advised: Choice | null;
  readonly choose: (choice: Choice | null) => void;
  readonly read: (reading: Reading) => void;
  readonly propose: (choice: Choice) => Proposal | null;
  /** The chance that the viewer topples the tower with one of these blocks. */
  readonly riskOf: (blocks: Preview['blocks']) => number;
  /** A seat's cards, if the table plays with them face up. */
  readonly openHand: (seat: Seat) => readonly ActionCard[] | null;
  readonly play: (moves: readonly CarbonMove[]) => void;
}

export const ChoosingContext = createContext<Choosing | null>(null);

export function useChoosing(): Choosing {
  const choosing = use(ChoosingContext);
  if (!choosing) throw new Error('This part belongs inside a table.');
  return choosing;
}

/** A choice lasts for as long as `moment` stays the same. */
export function useChoice(view: CarbonView, moment: unknown) {
  const [made, setMade] = useState<{ moment: unknown; choice: Choice | null }>({
    moment,
    choice: null,
  });
  if (made.moment !== moment) setMade({ moment, choice: null });
  const picked = made.moment === moment ? made.choice : null;
  const choose = (choice: Choice | null) => setMade({ moment, choice });
  useUndoOfPick(picked && (() => choose(null)));
  return {
    choice: picked ?? openingChoice(view),
    choose,
    /** For an answer that takes time: it gives way to anything that was chosen meanwhile. */
    suggest: (choice: Choice | null) => setMade((now) => (now === made ? { moment, choice } : now)),
  };
}
