import { priceOfRun } from '../../../rules/power-grid/buy-fuel';
import { outputOf } from '../../../rules/power-grid/fire-plants';
import { forecastOf, plantsWith } from '../../../rules/power-grid/forecast';
import { FUELS, tokensIn, type Stock } from '../../../rules/power-grid/fuel';
import { legalMoves } from '../../../rules/power-grid/legal-moves';
import type { CityId } from '../../../rules/power-grid/map';
import type { GridMove } from '../../../rules/power-grid/move';
import { capacityOf, type PlantNumber } from '../../../rules/power-grid/plants';
import { isLastRound } from '../../../rules/power-grid/round';
import { citiesPowered } from '../../../rules/power-grid/standings';
import type { GridView } from '../../../rules/power-grid/view';
import type { Plan } from './plan';

export type HintReason =
  | 'adds-capacity'
  /** Choosing: at today's prices it is cheaper to run than the plant that it would replace. */
  | 'saves-fuel'
  /** Choosing, for neither of those reasons. */
  | 'best-buy'
  /** Passing as the chooser. */
  | 'nothing-worth-buying'
  | 'no-plant-affordable'
  /** Bidding, up to the move's amount. */
  | 'worth-bidding'
  | 'too-dear'
  | 'cannot-outbid'
  | 'weakest-plant'
  /** Dumping the fuel that is likely to be cheaper to replace. */
  | 'cheaper-fuel'
  /** Buying: with any token less, the plants would power less. */
  | 'fuels-plants'
  | 'stocks-up'
  /** Buying nothing. */
  | 'has-fuel'
  | 'no-fuel-to-be-had'
  | 'needs-no-fuel'
  /** A first city, among cheap links and with room to grow. */
  | 'good-home'
  | 'powers-city'
  /** Cities of which none can be powered yet. */
  | 'claims-city'
  /** Cities that make this round the last. */
  | 'ends-game'
  /** Stopping: no city is both free and within the player's means. */
  | 'nothing-affordable'
  /** Stopping: one more city would end the game too soon. */
  | 'delays-end'
  /** Stopping in the last round, when one more city would add nothing to the score. */
  | 'scores-no-more'
  | 'saves-money'
  | 'best-firing'
  | 'nothing-to-fire';

export interface GridHint {
  readonly move: GridMove;
  readonly reason: { readonly why: HintReason } & Omit<Plan, 'move'>;
}

const companyOf = ({ players, viewer }: GridView) => players[viewer!]!;

function whyChoose(view: GridView, plant: PlantNumber): HintReason {
  const [now, then] = [companyOf(view).plants, plantsWith(view, plant)];
  if (capacityOf(then) > capacityOf(now)) return 'adds-capacity';
  const replaced = now.find((old) => !then.includes(old))!;
  const saves = priceOfRun(view.fuelMarket, plant) < priceOfRun(view.fuelMarket, replaced);
  return saves ? 'saves-fuel' : 'best-buy';
}

function whyPass(view: GridView): HintReason {
  const hasChoice = legalMoves(view).length > 1;
  if (view.phase.name === 'bidding') return hasChoice ? 'too-dear' : 'cannot-outbid';
  return hasChoice ? 'nothing-worth-buying' : 'no-plant-affordable';
}

function whyBuy(view: GridView, basket: Stock): HintReason {
  const outputWith = (fuel: Stock) =>
    outputOf(forecastOf(view, [{ type: 'buy', seat: view.viewer!, fuel }]).company);
  const output = outputWith(basket);
  if (tokensIn(basket) === 0) {
    if (output === capacityOf(companyOf(view).plants)) return 'has-fuel';
    return legalMoves(view).length > 1 ? 'needs-no-fuel' : 'no-fuel-to-be-had';
  }
  const hasSpare = FUELS.some(
    (fuel) => basket[fuel] > 0 && outputWith({ ...basket, [fuel]: basket[fuel] - 1 }) === output,
  );
  return hasSpare ? 'stocks-up' : 'fuels-plants';
}

function whyBuild(view: GridView, cities: readonly CityId[]): HintReason {
  const now = companyOf(view);
  const moves = cities.map((city): GridMove => ({ type: 'build', seat: view.viewer!, city }));
  const then = forecastOf(view, moves);
  if (then.isLastRound && !isLastRound(view)) return 'ends-game';
  if (now.cities.length === 0) return 'good-home';
  return citiesPowered(then.company) > citiesPowered(now) ? 'powers-city' : 'claims-city';
}

function whyStop(view: GridView): HintReason {
  const build = legalMoves(view).find(({ type }) => type === 'build');
  if (!build) return 'nothing-affordable';
  const then = forecastOf(view, [build]);
  if (!isLastRound(view)) return then.isLastRound ? 'delays-end' : 'saves-money';
  const scoresMore = citiesPowered(then.company) > citiesPowered(companyOf(view));
  return scoresMore ? 'saves-money' : 'scores-no-more';
}

function reasonFor(view: GridView, { move, cities }: Plan): HintReason {
  switch (move.type) {
    case 'choose':
      return whyChoose(view, move.plant);
    case 'bid':
    case 'bid-up-to':
      return 'worth-bidding';
    case 'pass':
      return whyPass(view);
    case 'scrap':
      return 'weakest-plant';
    case 'dump':
      return 'cheaper-fuel';
    case 'buy':
      return whyBuy(view, move.fuel);
    case 'build':
      return whyBuild(view, cities ?? [move.city]);
    case 'stop-building':
      return whyStop(view);
    case 'fire':
      return citiesPowered(companyOf(view)) > 0 ? 'best-firing' : 'nothing-to-fire';
  }
}

/** The plan with its reason. Whatever a reason states as a fact is found by playing the plan. */
export function gridHint(view: GridView, plan: Plan): GridHint {
  const { move, ...intent } = plan;
  return { move, reason: { why: reasonFor(view, plan), ...intent } };
}
