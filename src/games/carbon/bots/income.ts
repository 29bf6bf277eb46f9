import { FUELLED_SOURCES, totalStars } from '../../../rules/carbon/cards';
import { ACTIONS_PER_TURN, type Terms } from '../../../rules/carbon/terms';
import type { CarbonView } from '../../../rules/carbon/view';
import { withTaste, type Family } from './favourite';
import { plantsOn, type Grid } from './grid';
import { memoised } from './memoised';
import type { Standing } from './risk';
import type { Weights } from './weights';

/** The points a turn that a set of plants can be expected to earn. */
export type Income = (grid: Grid) => number;

/** Running some plants together: what it makes, and what it takes in actions and blocks. */
interface Run {
  readonly energy: number;
  readonly actions: number;
  readonly blocks: number;
}

const MOST_RUN_TOGETHER = 4;
/** Green plants produce every turn, and others about this seldom. */
const TURNS_PER_RUN = 2.5;

export function usualWeather({ cardList: { actions } }: CarbonView): number {
  return actions.reduce((sum, card) => sum + card.weather, 0) / actions.length;
}

export function greenOn({ green }: Terms, grid: Grid, weather: number): number {
  const solar = plantsOn(grid, 'solar');
  const wind = plantsOn(grid, 'wind');
  const steady = solar * green.solar + wind * green.wind + plantsOn(grid, 'hydro') * green.hydro;
  return (solar + wind) * weather + steady;
}

function runsOf({ terms }: CarbonView, weights: Weights, grid: Grid): Run[] {
  let runs: Run[] = [{ energy: 0, actions: 0, blocks: 0 }];
  for (const source of FUELLED_SOURCES) {
    const { price, energy, blocks } = terms.plants[source];
    const takes = price.any + price.fuel * weights.takesPerFuel;
    const without = runs;
    for (let plants = Math.min(plantsOn(grid, source), MOST_RUN_TOGETHER); plants > 0; plants--) {
      const including = without.map((run) => ({
        energy: run.energy + plants * energy,
        actions: run.actions + 1 + plants * takes,
        blocks: run.blocks + plants * blocks,
      }));
      runs = [...runs, ...including];
    }
  }
  return runs;
}

/**
 * A player gathers cards, runs plants, and begins again. The income is that of the best such cycle:
 * points for its energy, times the chance that the tower stands, over the turns that it takes.
 */
export function incomeModel(
  view: CarbonView,
  { weights, usualTower, star }: { weights: Weights; usualTower: Standing; star: number },
): Income {
  const { cities } = view.cardList;
  const weather = usualWeather(view);
  const demand = cities.reduce((sum, city) => sum + city.demand, 0);
  const usualDemand = demand / cities.length;
  const pointsPerEnergy = (star * totalStars(cities)) / demand;

  // Little energy seldom reaches a city, and a great deal of it finds too few.
  const points = (energy: number) =>
    pointsPerEnergy * Math.min(energy, 2 * usualDemand) * Math.min(1, energy / usualDemand);

  const best = (grid: Grid) => {
    const green = greenOn(view.terms, grid, weather);
    const rates = runsOf(view, weights, grid).map(
      (run) =>
        (usualTower(run.blocks) * points(run.energy + green)) /
        Math.max(1, run.actions / ACTIONS_PER_TURN),
    );
    const income = Math.max(...rates) + weights.greenHeadStart * green;
    if (!weights.favourite) return income;
    return withTaste(income, weights.favourite, (family: Family) =>
      family === 'green'
        ? TURNS_PER_RUN * green
        : plantsOn(grid, family) * view.terms.plants[family].energy,
    );
  };

  return memoised(best);
}
