import { totalStars, type CityCard } from '../../../rules/carbon/cards';
import { affordableSets, bestCitiesFor } from '../../../rules/carbon/city-choice';
import { energySoFar } from '../../../rules/carbon/energy';
import type { CarbonState } from '../../../rules/carbon/state';
import { rivalsOf } from '../../../rules/carbon/turn-order';
import type { CarbonView } from '../../../rules/carbon/view';

/** The active seat's stars less its best rival's. Cities are won in sight, so any sample tells. */
export function leadIn({ players, turn }: CarbonState): number {
  const stars = players.map(({ cities }) => totalStars(cities));
  const rivals = rivalsOf(turn.seat, players.length).map((rival) => stars[rival]!);
  return stars[turn.seat]! - Math.max(...rivals);
}

export function triggersEnd(view: CarbonView, won: readonly CityCard[]): boolean {
  return view.lastTurn === null && won.length > view.cityDeckSize;
}

/** The most stars that can be claimed without ending the game behind a rival. */
export function prudentCities(
  view: CarbonView,
  lead: number,
  energy = energySoFar(view).total,
): readonly CityCard[] {
  const best = bestCitiesFor(view, energy);
  if (!triggersEnd(view, best) || lead + totalStars(best) >= 0) return best;
  return affordableSets(view, energy)
    .filter((set) => !triggersEnd(view, set))
    .reduce((most, set) => (totalStars(set) > totalStars(most) ? set : most));
}

/** Whether more than so many rounds have passed with no city won and no plant built. */
export function idleFor({ turn, lastProgress, players }: CarbonView, rounds: number): boolean {
  return turn.number - lastProgress > rounds * players.length;
}

/** After so many rounds in which nothing was won or built, any city is better than a stalemate. */
const PATIENCE = 3;

/** The view without the cities that a bot thinks too small. As the game ends, every star counts. */
export function lessDisdained(view: CarbonView, disdain: number): CarbonView {
  const { cityRow, cityDeckSize } = view;
  if (disdain === 0 || cityDeckSize === 0 || idleFor(view, PATIENCE)) return view;
  const least = disdain * Math.max(...cityRow.map(({ stars }) => stars));
  return { ...view, cityRow: cityRow.filter(({ stars }) => stars >= least) };
}
