import type { Seat } from '../core/contract';
import type { Stock } from './fuel';
import type { CityId } from './map';
import type { PlantNumber } from './plants';

/** Some of a player's plants, run once each. */
export interface Firing {
  readonly plants: readonly PlantNumber[];
  /** So much of what the hybrids among them burn is coal. The rest is oil. */
  readonly hybridCoal: number;
}

export type GridMove = { readonly seat: Seat } & (
  | { readonly type: 'choose'; readonly plant: PlantNumber }
  | { readonly type: 'bid'; readonly amount: number }
  /** The least bid now and at each later turn of this auction, and a pass once that is too much. */
  | { readonly type: 'bid-up-to'; readonly amount: number }
  /** Leaves one auction, or as the chooser all of this round's. */
  | { readonly type: 'pass' }
  | { readonly type: 'scrap'; readonly plant: PlantNumber }
  | { readonly type: 'dump'; readonly fuel: 'coal' | 'oil' }
  /** All that the seat buys this round, which may be nothing. */
  | { readonly type: 'buy'; readonly fuel: Stock }
  | { readonly type: 'build'; readonly city: CityId }
  | { readonly type: 'stop-building' }
  | ({ readonly type: 'fire' } & Firing)
);
