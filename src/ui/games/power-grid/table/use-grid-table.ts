import type { GridHint } from '../../../../games/power-grid/bots/hint';
import type { Forecast } from '../../../../rules/power-grid/forecast';
import type { GridMove } from '../../../../rules/power-grid/move';
import { refusalOf, type GridRefusal } from '../../../../rules/power-grid/refusal';
import type { GridTypes } from '../../../../rules/power-grid/types';
import type { TableProps } from '../../../kit/game-screen';
import {
  useTable,
  useTableState,
  type Drafting,
  type TableState,
} from '../../../kit/table/use-table';
import { enoughFuel } from '../plan/enough-fuel';
import {
  advisedPlan,
  firstPlan,
  forecastOfPlan,
  movesOf,
  refusalOfChange,
  type OwnView,
  type Plan,
} from '../plan/plan';
import { gridRefusalText } from '../words/refusals';
import { gridText } from '../words/table';

/** The decision that the person at the screen has to make. */
export interface Turn {
  readonly view: OwnView;
  readonly plan: Plan;
  readonly forecast: Forecast;
  /** Takes up another plan, or says why not. */
  propose(plan: Plan): void;
  /** Fills the basket as far as their money goes, even while it is hidden. */
  takeEnoughFuel(this: void): void;
  confirm(this: void): void;
  /** Makes a move that needs no plan. */
  play(move: GridMove): void;
  /** Their money, for when they ask to see it. */
  countMoney(): number;
}

type Base = TableState<GridTypes, Plan, GridHint>;

/** All that the parts of the table share. */
export interface GridTable extends Base {
  readonly turn: Turn | null;
  /** Says why a press on a board that has no part in this decision does nothing. */
  refuseBoard(this: void): void;
}

export const useGridTable = useTableState<GridTable>;

const DRAFTING: Drafting<GridTypes, Plan, GridHint> = {
  initialDraft: (view) => firstPlan(view as OwnView),
  draftForHint: (view, hint) => advisedPlan(view as OwnView, hint),
};

function turnOf({ client, state, amend, refuse, ...table }: Base, plan: Plan): Turn {
  const view = table.view as OwnView;
  // Hidden money is looked at only when its owner asks for something that depends on it.
  const secret = () => ({ ...(state.otherViews[view.viewer] ?? view), viewer: view.viewer });

  function unless(refusal: GridRefusal | null, act: () => void) {
    if (refusal) refuse(gridRefusalText(refusal));
    else act();
  }

  return {
    view,
    plan,
    forecast: forecastOfPlan(view, plan),
    propose: (wanted) => unless(refusalOfChange(view, plan, wanted), () => amend(wanted)),
    takeEnoughFuel() {
      const { fuel, shortfall } = enoughFuel(secret());
      amend({ kind: 'buy', fuel });
      if (shortfall) refuse(gridText.basket.shortfall(shortfall));
    },
    confirm: () =>
      unless(forecastOfPlan(secret(), plan).refusal, () => client.play(...movesOf(view, plan))),
    play: (move) => unless(refusalOf(secret(), move), () => client.play(move)),
    countMoney: () => secret().players[view.viewer]!.money!,
  };
}

export function useGridState(props: TableProps<GridTypes>): GridTable {
  const table = useTable(props, DRAFTING);
  const { deciding, draft, refuse } = table;
  return {
    ...table,
    turn: draft && turnOf(table, draft),
    refuseBoard: () =>
      refuse(gridRefusalText({ reason: deciding ? 'not-now' : 'not-your-decision' })),
  };
}
