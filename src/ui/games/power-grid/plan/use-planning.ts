import { createContext, use, useState } from 'react';
import { useStore } from 'zustand';
import type { GridHint } from '../../../../games/power-grid/bots/hint';
import type { Forecast } from '../../../../rules/power-grid/forecast';
import type { GridMove } from '../../../../rules/power-grid/move';
import { refusalOf, type GridRefusal } from '../../../../rules/power-grid/refusal';
import type { GridTypes } from '../../../../rules/power-grid/types';
import type { GridView } from '../../../../rules/power-grid/view';
import type { TableProps } from '../../../kit/game-screen';
import type { NamedSeat } from '../../../kit/seats';
import { useHint, type Advice } from '../../../kit/use-hint';
import { useUndoOfPick } from '../../../kit/use-undo';
import { advisedPlan } from './advised-plan';
import { blankDraft, withoutLastPlan, withPlan } from './draft';
import { enoughFuel, type Shortfall } from './enough-fuel';
import {
  firstPlan,
  forecastOfPlan,
  movesOf,
  refusalOfChange,
  type OwnView,
  type Plan,
} from './plan';

/** The decision that the person at the screen has to make. */
export interface Turn {
  readonly view: OwnView;
  readonly plan: Plan;
  readonly forecast: Forecast;
  /** Takes up another plan, or says why not. */
  propose(plan: Plan): void;
  /** Fills the basket as far as their money goes, even while it is hidden. */
  takeEnoughFuel(): void;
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
  readonly shortfall: Shortfall | null;
  readonly advice: Advice<GridHint> | null;
  refuse(refusal: GridRefusal): void;
}

export const PlanningContext = createContext<Planning | null>(null);

export function usePlanning(): Planning {
  return use(PlanningContext)!;
}

export function usePlans({ client, seats }: TableProps<GridTypes>): Planning {
  const { viewer, inPublic, deciding, movesMade, otherViews, ...told } = useStore(client.store);
  const seat = viewer ?? inPublic;
  const view = { ...told.view, viewer: seat };
  const own = deciding === null ? null : { ...view, viewer: deciding };
  const moment = `${seat} ${movesMade} ${view.plantMarket}`;
  const { advice, ask } = useHint<GridHint>(client, moment);

  const blank = blankDraft(moment);
  const [kept, keep] = useState(blank);
  if (kept.moment !== moment) keep(blank);
  const draft = kept.moment === moment ? kept : blank;
  const refuse = (refusal: GridRefusal) => keep({ ...draft, refusal });
  useUndoOfPick(draft.plans.length > 0 ? () => keep(withoutLastPlan(draft)) : null);

  function turnOf(view: OwnView, first: Plan): Turn {
    const plan = draft.plans.at(-1) ?? first;
    // Hidden money is looked at only when its owner asks for something that depends on it.
    const secret = () => ({ ...(otherViews[view.viewer] ?? view), viewer: view.viewer });
    return {
      view,
      plan,
      forecast: forecastOfPlan(view, plan),
      propose(wanted) {
        const refusal = refusalOfChange(view, plan, wanted);
        if (refusal) refuse(refusal);
        else keep(withPlan(draft, first, wanted));
      },
      takeEnoughFuel() {
        const { fuel, shortfall } = enoughFuel(secret());
        keep({ ...withPlan(draft, first, { kind: 'buy', fuel }), shortfall });
      },
      confirm() {
        const { refusal } = forecastOfPlan(secret(), plan);
        if (refusal) refuse(refusal);
        else client.play(...movesOf(view, plan));
      },
      play(move) {
        const refusal = refusalOf(secret(), move);
        if (refusal) refuse(refusal);
        else client.play(move);
      },
      async askForHint() {
        keep({ ...draft, refusal: null, shortfall: null, advised: true });
        const hint = await ask();
        if (!hint) return;
        const advised = {
          ...withPlan(draft, first, advisedPlan(view, hint) ?? first),
          advised: true,
        };
        keep((now) => (now.moment === moment && now.advised ? advised : now));
      },
      countMoney: () => secret().players[view.viewer]!.money!,
    };
  }

  const first = own && firstPlan(own);
  return {
    view,
    seats,
    moment,
    turn: own && first && turnOf(own, first),
    refusal: draft.refusal,
    shortfall: draft.shortfall,
    advice: draft.advised ? advice : null,
    refuse,
  };
}
