import type { GridHint } from '../../../../games/power-grid/bots/hint';
import type { Seat } from '../../../../rules/core/contract';
import { leastBid } from '../../../../rules/power-grid/auction';
import { forecastOf, movesToWin, type Forecast } from '../../../../rules/power-grid/forecast';
import { NO_FUEL, type Fuel, type Stock } from '../../../../rules/power-grid/fuel';
import type { CityId } from '../../../../rules/power-grid/map';
import type { Firing, GridMove } from '../../../../rules/power-grid/move';
import type { PlantNumber } from '../../../../rules/power-grid/plants';
import type { GridRefusal } from '../../../../rules/power-grid/refusal';
import type { GridView } from '../../../../rules/power-grid/view';
import { thriftiestFiring } from './firing';

/** The view of the person who is deciding. At a shared screen even their own money is `null`. */
export type OwnView = GridView & { readonly viewer: Seat };

/** What a person means to do with a decision. Nothing happens until it is confirmed. */
export type Plan =
  | {
      readonly kind: 'bid';
      readonly plant: PlantNumber | null;
      readonly amount: number;
      /** The amount is a maximum, to be reached in steps of one. */
      readonly upTo: boolean;
    }
  | { readonly kind: 'scrap'; readonly plant: PlantNumber | null }
  | { readonly kind: 'dump' }
  | { readonly kind: 'buy'; readonly fuel: Stock }
  | { readonly kind: 'build'; readonly cities: readonly CityId[] }
  | ({ readonly kind: 'fire' } & Firing);

export type PlanTo<Kind extends Plan['kind']> = Extract<Plan, { kind: Kind }>;

export const ownCompany = ({ players, viewer }: OwnView) => players[viewer]!;

export function bidFor(plant: PlantNumber | null, amount = plant ?? 0): PlanTo<'bid'> {
  return { kind: 'bid', plant, amount, upTo: false };
}

export function withFuel(plan: PlanTo<'buy'>, fuel: Fuel, more: number): PlanTo<'buy'> {
  return { ...plan, fuel: { ...plan.fuel, [fuel]: Math.max(0, plan.fuel[fuel] + more) } };
}

/** What a decision starts from. */
export function firstPlan(view: OwnView): Plan | null {
  const { phase } = view;
  switch (phase.name) {
    case 'choosing':
      return bidFor(null);
    case 'bidding':
      return bidFor(phase.lot.plant, leastBid(phase.lot));
    case 'scrapping':
      return { kind: 'scrap', plant: null };
    case 'dumping':
      return { kind: 'dump' };
    case 'buying':
      return { kind: 'buy', fuel: NO_FUEL };
    case 'building':
      return { kind: 'build', cities: [] };
    case 'firing':
      return { kind: 'fire', ...thriftiestFiring(ownCompany(view), view.fuelMarket) };
    case 'over':
      return null;
  }
}

/** The last player to choose a plant pays its number. */
export function isUncontested({ phase, waiting }: GridView): boolean {
  return phase.name === 'choosing' && waiting.length === 1;
}

/** None while something has yet to be picked. */
export function movesOf(view: OwnView, plan: Plan): GridMove[] {
  const seat = view.viewer;
  switch (plan.kind) {
    case 'bid': {
      const { plant, amount, upTo } = plan;
      if (plant === null) return [];
      const choose: GridMove = { type: 'choose', seat, plant };
      const bid: GridMove = { type: upTo ? 'bid-up-to' : 'bid', seat, amount };
      if (view.phase.name === 'bidding') return [bid];
      return forecastOf(view, [choose]).phase.name === 'bidding' ? [choose, bid] : [choose];
    }
    case 'scrap':
      return plan.plant === null ? [] : [{ type: 'scrap', seat, plant: plan.plant }];
    case 'dump':
      return [];
    case 'buy':
      return [{ type: 'buy', seat, fuel: plan.fuel }];
    case 'build':
      return [
        ...plan.cities.map((city): GridMove => ({ type: 'build', seat, city })),
        { type: 'stop-building', seat },
      ];
    case 'fire':
      return [{ type: 'fire', seat, plants: plan.plants, hybridCoal: plan.hybridCoal }];
  }
}

/** A bid is taken to win, and a maximum to be reached. */
export function forecastOfPlan(view: OwnView, plan: Plan): Forecast {
  const bids = plan.kind === 'bid' && plan.plant !== null;
  return forecastOf(view, bids ? movesToWin(view, plan.plant, plan.amount) : movesOf(view, plan));
}

/** What each city that the forecast connects would cost. */
export function pricesOfCities({ events }: Forecast): Map<CityId, number> {
  return new Map(
    events.flatMap((event) => (event.type === 'city-connected' ? [[event.city, event.paid]] : [])),
  );
}

/**
 * Why the player may not go from one plan to another. They may always take a city out, though the
 * others may then cost more than they have.
 */
export function refusalOfChange(view: OwnView, from: Plan, to: Plan): GridRefusal | null {
  const shrinks =
    from.kind === 'build' && to.kind === 'build' && to.cities.length < from.cities.length;
  return shrinks ? null : forecastOfPlan(view, to).refusal;
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}

/** The hint, laid out ready to be confirmed. */
export function advisedPlan(view: OwnView, { move, reason }: GridHint): Plan | null {
  const first = firstPlan(view);
  switch (move.type) {
    case 'choose':
      if (isUncontested(view) || !reason.limit) return bidFor(move.plant);
      return { ...bidFor(move.plant, reason.limit), upTo: true };
    case 'bid':
    case 'bid-up-to':
      if (first?.kind !== 'bid') return first;
      return { ...first, amount: move.amount, upTo: move.type === 'bid-up-to' };
    case 'scrap':
      return { kind: 'scrap', plant: move.plant };
    case 'buy':
      return { kind: 'buy', fuel: move.fuel };
    case 'build':
      return { kind: 'build', cities: reason.cities ?? [move.city] };
    case 'fire':
      return { kind: 'fire', plants: move.plants, hybridCoal: move.hybridCoal };
    case 'pass':
    case 'dump':
    case 'stop-building':
      return first;
  }
}
