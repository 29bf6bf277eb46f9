import { useMemo } from 'react';
import type { CarbonHint } from '../../../../games/carbon/bots/hint';
import type { ClientState } from '../../../../match/client';
import { blockRisks } from '../../../../risk/risk';
import { chanceToStand, RUN_LENGTH } from '../../../../risk/runs';
import type { ActionCard } from '../../../../rules/carbon/cards';
import { askingFirst, deciderOf } from '../../../../rules/carbon/decider';
import type { Preview } from '../../../../rules/carbon/preview';
import type { CarbonRules } from '../../../../rules/carbon/rules';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { Seat, Viewer } from '../../../../rules/core/contract';
import type { TableProps } from '../../../kit/game-screen';
import {
  useKeyedState,
  useTable,
  useTableState,
  type Drafting,
  type TableState,
} from '../../../kit/table/use-table';
import { openingChoice, type Choice } from '../choice/choice';
import { outlookOf, type Outlook } from '../choice/outlook';
import { choiceFor, proposalOf, type Proposal } from '../choice/proposal';
import { useEdition } from '../edition';
import type { Reading } from '../reader/pages';
import type { Vocabulary } from '../words/vocabulary';

/** What every part of a tower game's table knows and may do. */
export interface CarbonTable extends TableState<CarbonTypes, Choice, CarbonHint> {
  readonly rules: CarbonRules;
  readonly words: Vocabulary;
  /** A person's block has the whole table, and so does anyone's collapse. */
  readonly stacking: boolean;
  /** The draft, unless the tower has to be watched. */
  readonly choice: Choice | null;
  /** What the rules make of the choice, if it is a legal action. */
  readonly preview: Preview | null;
  readonly outlook: Outlook | null;
  readonly reading: Reading | null;
  readonly read: (reading: Reading | null) => void;
  readonly propose: (choice: Choice) => Proposal | null;
  /** The chance that the viewer topples the tower with one of these blocks. */
  readonly riskOf: (blocks: Preview['blocks']) => number;
  /** A seat's cards, if the table plays with them face up. */
  readonly openHand: (seat: Seat) => readonly ActionCard[] | null;
}

export const useCarbonTable = useTableState<CarbonTable>;

const DRAFTING: Drafting<CarbonTypes, Choice, CarbonHint> = {
  initialDraft: openingChoice,
  draftForHint: (view, { move }) => choiceFor(view, move),
};

/** The risk of each of a seat's coming blocks. */
function useRisks({ towerSettings, tower, hands }: ClientState, seat: Viewer): readonly number[] {
  const hand = seat === null ? null : hands[seat];
  return useMemo(
    () => (hand ? blockRisks(towerSettings!, tower, Array(RUN_LENGTH).fill({ hand })) : []),
    [towerSettings, tower, hand],
  );
}

/** A replay also turns up the cities that lie face down. */
function withAllCities({ view, state }: TableState<CarbonTypes>): CarbonView {
  const players = view.players.map((own, seat) => state.otherViews[seat]?.players[seat] ?? own);
  return { ...view, players };
}

export function useCarbonState(props: TableProps<CarbonTypes>): CarbonTable {
  const table = useTable(props, DRAFTING);
  const { state, seats } = table;
  const view = state.isReplay
    ? withAllCities(table)
    : askingFirst(table.view, state.deciding ?? state.waitsFor);
  const { viewer, setup, otherViews, towerAction: action } = state;
  const { rules, words } = useEdition();
  const risks = useRisks(state, view.viewer);

  const byPerson = action?.type === 'stack' && seats[action.seat!]!.player === 'human';
  const stacking = action !== null && (action.fallen || byPerson);
  const isNext = view.phase.step !== 'over' && deciderOf(view) === view.viewer;
  const choice = stacking || (action && isNext) ? null : table.draft;

  // What one person was reading is not for the next, nor for those who watch the stacking.
  const [reading, setReading] = useKeyedState<Reading | null>(`${viewer} ${stacking}`, null);

  const propose = (asked: Choice) => proposalOf(rules, view, asked);
  const proposal = choice && view.phase.step === 'action' ? propose(choice) : null;
  const preview = proposal && !proposal.refusal ? rules.preview(view, proposal.moves) : null;

  return {
    ...table,
    view,
    rules,
    words,
    stacking,
    choice,
    preview,
    outlook: preview && outlookOf(view, preview),
    reading,
    read: (next) => setReading(() => next),
    propose,
    riskOf: (blocks) => 1 - chanceToStand(risks, blocks),
    openHand: (seat) =>
      ((setup.openHands || state.isReplay) && (seat === viewer ? view : otherViews[seat])?.hand) ||
      null,
  };
}
