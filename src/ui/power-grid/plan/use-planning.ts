import { createContext, use, useState } from 'react';
import { useStore } from 'zustand';
import type { GridHint } from '../../../bots/power-grid/hint';
import type { GridMove } from '../../../rules/power-grid/move';
import { refusalOf, type GridRefusal } from '../../../rules/power-grid/refusal';
import type { GridTypes } from '../../../rules/power-grid/types';
import { decidersOf, type GridView } from '../../../rules/power-grid/view';
import type { TableProps } from '../../parts/game-screen';
import type { NamedSeat } from '../../parts/seats';
import { useHint, type Advice } from '../../parts/use-hint';
import { advisedPlan } from './advised-plan';
import { firstPlan, movesOf, refusalOfPlan, type OwnView, type Plan } from './plan';

/** The decision that the person at the screen has to make. */
export interface Turn {
  readonly view: OwnView;
  readonly plan: Plan;
  /** Takes up another plan, or says why not. */
  propose(plan: Plan): void;
  confirm(): void;
  /** Makes a move that needs no plan. */
  play(move: GridMove): void;
  askForHint(): void;
  /** Their money, for when they ask to see it. */
  countMoney(): number;
}

/** All that the parts of the table share. */
export interface Planning {
  readonly view: GridView;
  readonly seats: readonly NamedSeat[];
  /** Changes with every move and every undo. */
  readonly moment: string;
  readonly turn: Turn | null;
  readonly refusal: GridRefusal | null;
  readonly advice: Advice<GridHint> | null;
  refuse(refusal: GridRefusal): void;
}

export const PlanningContext = createContext<Planning | null>(null);

export function usePlanning(): Planning {
  return use(PlanningContext)!;
}

interface Draft {
  readonly moment: string;
  readonly plan: Plan | null;
  readonly refusal: GridRefusal | null;
  /** The plan is the hint's, so its advice still applies. */
  readonly advised: boolean;
}

export function usePlans({ match, seats, viewer, inPublic }: TableProps<GridTypes>): Planning {
  const movesMade = useStore(match.store, (state) => state.moves.length);
  const seat = viewer ?? inPublic;
  const view = { ...match.view(viewer), viewer: seat };
  const own = seat !== null && decidersOf(view)[0] === seat ? { ...view, viewer: seat } : null;
  const moment = `${seat} ${movesMade} ${view.plantMarket}`;
  const { advice, ask } = useHint<GridHint>(match, moment);

  const blank: Draft = { moment, plan: null, refusal: null, advised: false };
  const [kept, keep] = useState(blank);
  if (kept.moment !== moment) keep(blank);
  const draft = kept.moment === moment ? kept : blank;
  const refuse = (refusal: GridRefusal) => keep({ ...draft, refusal });

  function turnOf(view: OwnView, plan: Plan): Turn {
    // Only a move that is being made is held against the real money.
    const secret = () => ({ ...match.view(view.viewer), viewer: view.viewer });
    return {
      view,
      plan,
      propose(wanted) {
        const refusal = refusalOfPlan(view, wanted);
        if (refusal) refuse(refusal);
        else keep({ ...blank, plan: wanted });
      },
      confirm() {
        const refusal = refusalOfPlan(secret(), plan);
        if (refusal) refuse(refusal);
        else for (const move of movesOf(view, plan)) if (match.play(move)) break;
      },
      play(move) {
        const refusal = refusalOf(secret(), move);
        if (refusal) refuse(refusal);
        else match.play(move);
      },
      async askForHint() {
        keep({ ...draft, refusal: null, advised: true });
        const hint = await ask(view.viewer);
        if (!hint) return;
        const advised = { ...blank, plan: advisedPlan(view, hint), advised: true };
        keep((now) => (now.moment === moment && now.advised ? advised : now));
      },
      countMoney: () => secret().players[view.viewer]!.money!,
    };
  }

  const plan = own && (draft.plan ?? firstPlan(own));
  return {
    view,
    seats,
    moment,
    turn: own && plan && turnOf(own, plan),
    refusal: draft.refusal,
    advice: draft.advised ? advice : null,
    refuse,
  };
}
