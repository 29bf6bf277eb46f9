import type { Seat } from '../core/contract';
import type { Stock } from './fuel';
import type { CityId } from './map';
import type { PlantNumber } from './plants';
import type { GameStep } from './table-size';

/** Why a plant left the market unsold. */
export type Retirement = 'unsold' | 'outgrown' | 'new-step' | 'lowest';

/** All of them are public. */
export type GridEvent =
  | { readonly type: 'round-started'; readonly round: number }
  | { readonly type: 'order-set'; readonly order: readonly Seat[] }
  | { readonly type: 'phase-started'; readonly phase: 'auction' | 'buying' | 'building' | 'firing' }
  | { readonly type: 'plant-chosen'; readonly seat: Seat; readonly plant: PlantNumber }
  | { readonly type: 'bid-made'; readonly seat: Seat; readonly amount: number }
  | { readonly type: 'bid-passed'; readonly seat: Seat }
  | { readonly type: 'auction-left'; readonly seat: Seat }
  | {
      readonly type: 'plant-bought';
      readonly seat: Seat;
      readonly plant: PlantNumber;
      readonly paid: number;
    }
  | { readonly type: 'plant-scrapped'; readonly seat: Seat; readonly plant: PlantNumber }
  | { readonly type: 'fuel-dumped'; readonly seat: Seat; readonly fuel: Stock }
  | { readonly type: 'plant-drawn'; readonly plant: PlantNumber }
  | { readonly type: 'plant-buried'; readonly plant: PlantNumber }
  | { readonly type: 'plant-retired'; readonly plant: PlantNumber; readonly why: Retirement }
  | { readonly type: 'step-three-drawn' }
  | { readonly type: 'step-started'; readonly step: GameStep }
  | {
      readonly type: 'fuel-bought';
      readonly seat: Seat;
      readonly fuel: Stock;
      readonly paid: number;
    }
  | {
      readonly type: 'city-connected';
      readonly seat: Seat;
      readonly city: CityId;
      /** The city's, as the log is worded without the map. */
      readonly name: string;
      readonly paid: number;
    }
  | {
      readonly type: 'plants-fired';
      readonly seat: Seat;
      readonly plants: readonly PlantNumber[];
      readonly burnt: Stock;
      readonly powered: number;
      readonly income: number;
    }
  | { readonly type: 'fuel-refilled'; readonly fuel: Stock }
  | {
      readonly type: 'game-over';
      readonly winners: readonly Seat[];
      readonly powered: readonly number[];
    };
