import type { Seat } from '../../../rules/core/contract';
import { capacityOf } from '../../../rules/power-grid/plants';
import type { GridState } from '../../../rules/power-grid/state';
import { tableSize } from '../../../rules/power-grid/table-size';
import { canEnd, fuelledCapacity, lastCities, winsWith } from './ending';
import { stagesWithin, type Stage } from './expansion';
import type { Temperament } from './temperament';

/** More than any plant and its fuel will cost: money beyond it is better off as cities. */
const HOARD = 150;

/** How many to build whether or not they can be powered yet, before rivals wall them off. */
function citiesAhead(state: GridState, seat: Seat, stages: readonly Stage[], mind: Temperament) {
  const { money, cities, plants } = state.players[seat]!;
  const wanted = capacityOf(plants) + mind.overbuild - cities.length;
  const overtakes = (more: number) =>
    state.players.some(
      (rival, other) => other !== seat && rival.cities.length === cities.length + more,
    );
  let more = 0;
  for (const { total } of stages.slice(0, Math.max(0, wanted))) {
    if (money - total < mind.reserve + (overtakes(more) ? mind.placeWorth : 0)) break;
    more++;
  }
  return more;
}

/** How many of these stages to build now. */
export function citiesToBuild(
  state: GridState,
  seat: Seat,
  stages: readonly Stage[],
  mind: Temperament,
): number {
  const player = state.players[seat]!;
  const { money, cities } = player;
  const toEnd = tableSize(state.players.length).endsAt - cities.length;
  const last = lastCities(player, stages);
  if (toEnd <= 0) return last;
  if (stages.length >= toEnd) {
    const dash = Math.max(toEnd, last);
    // With no plants left to buy, waiting can change nothing.
    if (state.plantMarket.length === 0 || winsWith(state, seat, stages, dash)) return dash;
  }
  const rivalEnds = state.players.some(
    (rival, other) =>
      other !== seat &&
      canEnd(state, other) &&
      Math.max(rival.cities.length, fuelledCapacity(rival)) >= toEnd + cities.length,
  );
  if (rivalEnds) return last;

  const ahead = citiesAhead(state, seat, stages, mind);
  return Math.min(toEnd - 1, Math.max(last, ahead, stagesWithin(stages, money - HOARD)));
}
