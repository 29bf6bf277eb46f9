import { useEffect, useMemo } from 'react';
import type { PlayHint } from '../../../../games/power-play/bots/hint';
import { peopleAt } from '../../../../match/setup';
import type { Seat } from '../../../../rules/core/contract';
import type { Card } from '../../../../rules/power-play/cards';
import { playingMoves } from '../../../../rules/power-play/legal-moves';
import type { LocationId } from '../../../../rules/power-play/locations';
import type { PlayMove } from '../../../../rules/power-play/move';
import { refusalOf, type PlayRefusal } from '../../../../rules/power-play/refusal';
import { rehearse, type Rehearsal } from '../../../../rules/power-play/rehearsal';
import { pointsDue } from '../../../../rules/power-play/round-end-outlook';
import type { PlayTypes } from '../../../../rules/power-play/types';
import type { TableProps } from '../../../kit/game-screen';
import {
  useKeyedState,
  useTable,
  useTableState,
  type Drafting,
  type TableState,
} from '../../../kit/table/use-table';
import { useSettling } from '../../../kit/use-settling';
import { prospectsOf, type Prospect } from '../board/prospects';
import { playRefusalText } from '../words/refusals';
import { isSameMove, isWindow, NO_PLAN, planFor, type Plan } from './plan';

/** Whatever can be opened over the table. */
type Subject =
  | { readonly of: 'card'; readonly card: Card }
  | { readonly of: 'location'; readonly location: LocationId }
  | { readonly of: 'seat'; readonly seat: Seat }
  | { readonly of: 'encounters' | 'orders' };

/** A decision that is up to the person at the screen. */
export interface Turn {
  readonly seat: Seat;
  /** Without the moves about standing orders. */
  readonly legal: readonly PlayMove[];
  readonly plan: Plan;
  /** Why the planned move may not be made. */
  readonly refusal: PlayRefusal | null;
  /** Of the planned move or, in a response window, of letting things happen. */
  readonly rehearsal: Rehearsal | null;
  allows(move: PlayMove | null): boolean;
  propose(plan: Plan): void;
  /** Proposes a move, or makes it if it was proposed already. */
  aim(move: PlayMove): void;
  play(move: PlayMove): void;
  /** Missing if the move that raised the open question cannot be taken back. */
  readonly takeBack?: () => void;
}

export interface PlayTable extends TableState<PlayTypes, Plan, PlayHint> {
  /** By location, as the planned move would leave it. */
  readonly prospects: readonly Prospect[];
  /** By seat, as the planned move would leave it. */
  readonly due: readonly number[];
  /** Standing orders would spare these people from passing the screen. */
  readonly ordersHelp: boolean;
  readonly turn: Turn | null;
  readonly reading: Subject | null;
  read(this: void, subject: Subject | null): void;
}

const CHANGES_THE_BOARD = new Set<PlayMove['type']>([
  'deploy',
  'power-play',
  'use-rule',
  'use-location',
  'choose',
]);

export const usePlayTable = useTableState<PlayTable>;

const DRAFTING: Drafting<PlayTypes, Plan, PlayHint> = {
  draftForHint: (view, { move }) => planFor(view, move),
};

export function usePlayState(props: TableProps<PlayTypes>): PlayTable {
  const table = useTable(props, DRAFTING);
  // A decision in public is judged as the person's `own`, but is drawn as an onlooker sees it.
  const { client, state, view: own, log, deciding } = table;
  const { view, viewer, setup } = state;
  const plan = table.draft ?? NO_PLAN;
  const legal = useMemo(() => (deciding ? playingMoves(own) : []), [own, deciding]);
  const [reading, setReading] = useKeyedState<Subject | null>(viewer, null);
  const [settling, settle] = useSettling(false);

  const holdsForcedMove = state.forced && reading !== null;
  useEffect(() => (holdsForcedMove ? client.hold() : undefined), [client, holdsForcedMove]);

  const seat = state.deciding;
  const refusal = plan.move && refusalOf(own, plan.move);
  const planned = refusal ? null : plan.move;
  const { rehearsal, prospects, due } = useMemo(() => {
    const idle = seat !== null && isWindow(view) ? ({ type: 'decline', seat } as const) : null;
    const move = planned && CHANGES_THE_BOARD.has(planned.type) ? planned : idle;
    const rehearsed = move && rehearse(view, move);
    const board = rehearsed?.board ?? view;
    return { rehearsal: rehearsed, prospects: prospectsOf(board, log), due: pointsDue(board) };
  }, [view, log, seat, planned]);

  function propose(next: Plan) {
    settle();
    table.pick(next === NO_PLAN ? null : next);
    const refused = next.move && refusalOf(own, next.move);
    if (refused) table.refuse(playRefusalText[refused.reason]);
  }

  const turn: Turn | null =
    seat === null
      ? null
      : {
          seat,
          legal,
          plan,
          refusal,
          rehearsal,
          allows: (move) => move !== null && !refusalOf(own, move),
          propose,
          aim(move) {
            if (!isSameMove(move, planned)) propose(planFor(view, move));
            else if (!settling) client.play(move);
          },
          play: (move) => client.play(move),
          ...(view.question && state.canUndo && { takeBack: client.undo }),
        };
  // Advice in public could show the table a hand.
  const offersHint = viewer !== null && legal[0]?.type !== 'proceed';

  return {
    ...table,
    view,
    askForHint: offersHint ? table.askForHint : null,
    prospects,
    due,
    ordersHelp: peopleAt(setup).length > 1 && !setup.openHands,
    turn,
    reading,
    read: (subject) => setReading(() => subject),
  };
}
