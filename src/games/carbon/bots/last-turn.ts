// In the expert's last turn, cards and plants have no later use, and a tall tower may meet nobody.

import type { TowerRisk } from '../../../risk/runs';
import { ENERGY_SOURCES, totalStars, type CityCard } from '../../../rules/carbon/cards';
import { plants } from '../../../rules/carbon/print-cards';
import { leadIn } from './endgame';
import { endTurnWith, forecast, hasTurnLeft, shareOfWin, type Position } from './forecast';
import { plantsOn, type Grid } from './grid';
import { memoised } from './memoised';
import { outlookOf } from './outlook';
import { planTurn, type Foresight, type Plan } from './plan-turn';
import { LAST_TURN_WEIGHTS } from './weights';

/** In points: so many that stars only decide between equal chances of winning. */
const VICTORY = 1_000_000;
/** So few that blocks only decide between equal stars. */
const BLOCK = 0.001;
/** The share of a win that is counted for a game that goes on, and may still be won. */
const UNDECIDED = 0.5;

/** Judges an ending by the result that the rules give it. */
function resultForesight(position: Position): Foresight {
  const { seat } = position.view.turn;
  const lead = leadIn(position.world);
  const share = memoised((grid: Grid) => {
    const built = ENERGY_SOURCES.flatMap((source) =>
      plants(source, Array<number>(plantsOn(grid, source)).fill(0)),
    );
    return memoised((won: readonly CityCard[]) => {
      const after = endTurnWith(position, built, won);
      const mayWin = hasTurnLeft(after, seat) || lead + totalStars(won) >= 0;
      return shareOfWin(after, seat) ?? (mayWin ? UNDECIDED : 0);
    });
  });
  return () => (end, won) => VICTORY * share(end.grid)(won) - BLOCK * end.stacked;
}

/**
 * The plan that takes the place of the `usual` one in the seat's last turn, or `null` if that one
 * stands. While rivals still have turns it does stand, unless the same cities can be had more safely.
 */
export function lastTurnPlan(position: Position, towerRisk: TowerRisk, usual: Plan): Plan | null {
  const { view } = position;
  const { seat } = view.turn;
  const planned = forecast(position, [usual.move, ...usual.rest]);
  const endsGame = [planned, forecast(position, [])].some(
    ({ after }) => after.phase.step === 'over',
  );
  if (!endsGame && hasTurnLeft(planned.after, seat)) return null;
  const outlook = outlookOf(view, towerRisk, LAST_TURN_WEIGHTS);
  const plan = planTurn(view, outlook, resultForesight(position))[0]!;
  if (endsGame) return plan;
  const { stars, blocks } = forecast(position, [plan.move, ...plan.rest]);
  const safer = stars > 0 && stars >= planned.stars && blocks < planned.blocks;
  return safer ? plan : null;
}
