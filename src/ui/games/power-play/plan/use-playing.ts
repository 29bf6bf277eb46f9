import { createContext, use, useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import type { PlayHint } from '../../../../games/power-play/bots/hint';
import { peopleAt } from '../../../../match/setup';
import type { Seat } from '../../../../rules/core/contract';
import { playingMoves } from '../../../../rules/power-play/legal-moves';
import type { PlayEvent } from '../../../../rules/power-play/log';
import type { PlayMove } from '../../../../rules/power-play/move';
import { refusalOf, type PlayRefusal } from '../../../../rules/power-play/refusal';
import { rehearse, type Rehearsal } from '../../../../rules/power-play/rehearsal';
import { pointsDue } from '../../../../rules/power-play/round-end-outlook';
import type { PlayTypes } from '../../../../rules/power-play/types';
import type { PlayView } from '../../../../rules/power-play/view';
import type { TableProps } from '../../../kit/game-screen';
import type { NamedSeat } from '../../../kit/seats';
import { useHint, type Advice } from '../../../kit/use-hint';
import { useSettling } from '../../../kit/use-settling';
import { useUndoOfPick } from '../../../kit/use-undo';
import { prospectsOf, type Prospect } from '../board/prospects';
import type { Subject } from '../reader/subject';
import { isSameMove, isWindow, NO_PLAN, planFor, type Plan } from './plan';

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
  readonly advice: Advice<PlayHint> | null;
  allows(move: PlayMove | null): boolean;
  propose(plan: Plan): void;
  /** Proposes a move, or makes it if it was proposed already. */
  aim(move: PlayMove): void;
  play(move: PlayMove): void;
  /** Missing where advice could show the table a hand. */
  readonly askForHint?: () => void;
  /** Missing if the move that raised the open question cannot be taken back. */
  readonly takeBack?: () => void;
}

export interface Playing {
  readonly view: PlayView;
  readonly log: readonly PlayEvent[];
  readonly seats: readonly NamedSeat[];
  /** By location, as the planned move would leave it. */
  readonly prospects: readonly Prospect[];
  /** By seat, as the planned move would leave it. */
  readonly due: readonly number[];
  /** Standing orders would spare these people from passing the screen. */
  readonly ordersHelp: boolean;
  /** Changes with each move, each undo and each change of eyes. */
  readonly moment: string;
  readonly turn: Turn | null;
  readonly reading: Subject | null;
  read(subject: Subject | null): void;
}

const CHANGES_THE_BOARD = new Set<PlayMove['type']>([
  'deploy',
  'power-play',
  'use-rule',
  'use-location',
  'choose',
]);

export const PlayingContext = createContext<Playing | null>(null);

export const usePlaying = () => use(PlayingContext)!;

/** State that goes back to `empty` as soon as its `era` is over. */
function useDuring<Value>(era: unknown, empty: Value): [Value, (value: Value) => void] {
  const [held, setHeld] = useState({ era, value: empty });
  if (held.era !== era) setHeld({ era, value: empty });
  return [
    held.era === era ? held.value : empty,
    (value) => setHeld((now) => (now.era === era ? { era, value } : now)),
  ];
}

export function usePlay({ client, seats }: TableProps<PlayTypes>): Playing {
  const told = useStore(client.store);
  const { view, log, viewer, inPublic, deciding, version, setup } = told;
  const moment = `${version} ${viewer} ${inPublic}`;
  const { own, legal } = useMemo(() => {
    // A decision in public is judged as the person's own, but still without their hand.
    const theirs = { ...view, viewer: viewer ?? inPublic };
    return { own: theirs, legal: deciding === null ? [] : playingMoves(theirs) };
  }, [view, viewer, inPublic, deciding]);
  const [plan, setPlan] = useDuring(moment, NO_PLAN);
  const [reading, read] = useDuring<Subject | null>(viewer, null);
  const [settling, settle] = useSettling(false);
  const { advice, ask } = useHint<PlayHint>(client, moment);
  useUndoOfPick(plan === NO_PLAN ? null : () => setPlan(NO_PLAN));
  const holdsForcedMove = told.forced && reading !== null;
  useEffect(() => (holdsForcedMove ? client.hold() : undefined), [client, holdsForcedMove]);

  const seat = deciding;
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
    setPlan(next);
  }

  async function advise() {
    const hint = await ask();
    if (hint) propose(planFor(view, hint.move));
  }

  const isStale = advice?.status === 'given' && !isSameMove(advice.hint.move, plan.move);
  const turn: Turn | null =
    seat === null
      ? null
      : {
          seat,
          legal,
          plan,
          refusal,
          rehearsal,
          advice: isStale ? null : advice,
          allows: (move) => move !== null && !refusalOf(own, move),
          propose,
          aim(move) {
            if (!isSameMove(move, planned)) propose(planFor(view, move));
            else if (!settling) client.play(move);
          },
          play: (move) => client.play(move),
          ...(viewer !== null &&
            legal[0]!.type !== 'proceed' && { askForHint: () => void advise() }),
          ...(view.question && told.canUndo && { takeBack: client.undo }),
        };
  const ordersHelp = peopleAt(setup).length > 1 && !setup.openHands;
  return { view, log, seats, prospects, due, ordersHelp, moment, turn, reading, read };
}
