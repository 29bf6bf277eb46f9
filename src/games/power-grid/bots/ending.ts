import type { Seat } from '../../../rules/core/contract';
import { HOUSE_PRICES } from '../../../rules/power-grid/build';
import { covers, type Stock } from '../../../rules/power-grid/fuel';
import { appetiteOf, capacityOf, type PlantNumber } from '../../../rules/power-grid/plants';
import type { GridState, Player } from '../../../rules/power-grid/state';
import { subsetsOf } from '../../../rules/power-grid/subsets';
import { tableSize } from '../../../rules/power-grid/table-size';
import { expansionOf, type Stage } from './expansion';

function canRun(plants: readonly PlantNumber[], fuel: Stock): boolean {
  const appetite = appetiteOf(plants);
  const spare = fuel.coal + fuel.oil - appetite.coal - appetite.oil;
  return covers(fuel, appetite) && spare >= appetite.hybrid;
}

/** The cities that its fuel in hand could power, however few it has connected. */
export function fuelledCapacity({ plants, fuel }: Player): number {
  if (canRun(plants, fuel)) return capacityOf(plants);
  const runnable = subsetsOf(plants).filter((some) => canRun(some, fuel));
  return Math.max(...runnable.map(capacityOf));
}

function stagesLeftTo(state: GridState, seat: Seat): Stage[] {
  const hasBuilt = state.phase.name === 'building' && !state.waiting.includes(seat);
  return hasBuilt ? [] : expansionOf(state, seat);
}

/** Whether this seat has the cities that end the game, or can still pay for them in this round. */
export function canEnd(state: GridState, seat: Seat): boolean {
  const { cities, money } = state.players[seat]!;
  const short = tableSize(state.players.length).endsAt - cities.length;
  return short * HOUSE_PRICES[0] <= money && stagesLeftTo(state, seat).length >= short;
}

/** Cities powered, with the money left as a fraction to break ties, if it builds so many more. */
function standing(player: Player, stages: readonly Stage[], more: number): number {
  const left = player.money - (stages[more - 1]?.total ?? 0);
  return Math.min(fuelledCapacity(player), player.cities.length + more) + left / (left + 1);
}

/** The cities to add for the best score, were this the last round. */
export function lastCities(player: Player, stages: readonly Stage[]): number {
  return Math.min(stages.length, Math.max(0, fuelledCapacity(player) - player.cities.length));
}

/** Whether the seat, building so many more, beats the best that each rival can still do. */
export function winsWith(state: GridState, seat: Seat, stages: readonly Stage[], more: number) {
  const own = standing(state.players[seat]!, stages, more);
  return state.players.every((rival, other) => {
    if (other === seat) return true;
    const theirs = stagesLeftTo(state, other);
    return standing(rival, theirs, lastCities(rival, theirs)) <= own;
  });
}
