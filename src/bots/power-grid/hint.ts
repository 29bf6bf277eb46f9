import { poweredBy } from '../../rules/power-grid/fire-plants';
import { plus, tokensIn } from '../../rules/power-grid/fuel';
import type { GridMove } from '../../rules/power-grid/move';
import { mostCities } from '../../rules/power-grid/plant-market';
import { appetiteOf, capacityOf, plantNumbered } from '../../rules/power-grid/plants';
import type { GridState } from '../../rules/power-grid/state';
import { tableSize } from '../../rules/power-grid/table-size';
import { fuelledCapacity } from './ending';
import { expansionOf } from './expansion';
import type { Plan } from './plan';

export type HintReason =
  /** Choosing: the plant powers more cities than the one that it would replace, if any. */
  | 'adds-capacity'
  /** Choosing: it powers no more, but it runs on less or on other fuel. */
  | 'saves-fuel'
  /** Passing as the chooser. */
  | 'nothing-worth-buying'
  /** Bidding, up to the move's amount. */
  | 'worth-bidding'
  | 'too-dear'
  | 'weakest-plant'
  /** Dumping the fuel that is cheaper to replace. */
  | 'cheaper-fuel'
  | 'fuels-plants'
  /** Buys more than one firing burns. */
  | 'stocks-up'
  | 'needs-no-fuel'
  /** A first city, among cheap links and with room to grow. */
  | 'good-home'
  | 'powers-city'
  /** A city that cannot be powered yet. */
  | 'claims-city'
  /** The city that makes this round the last. */
  | 'ends-game'
  /** Stopping: no city is within the player's means. */
  | 'nothing-affordable'
  /** Stopping: one more city would end the game too soon. */
  | 'delays-end'
  | 'saves-money'
  | 'best-firing'
  | 'nothing-to-fire';

export interface GridHint {
  readonly move: GridMove;
  readonly reason: { readonly why: HintReason } & Omit<Plan, 'move'>;
}

function reasonFor(state: GridState, move: GridMove): HintReason {
  const player = state.players[move.seat]!;
  const { plants, cities, fuel } = player;
  const { endsAt, mostPlants } = tableSize(state.players.length);
  const nextEnds = cities.length + 1 === endsAt && mostCities(state.players) < endsAt;
  switch (move.type) {
    case 'choose': {
      const smallest = Math.min(...plants.map((plant) => capacityOf([plant])));
      const adds = plants.length < mostPlants || plantNumbered(move.plant).powers > smallest;
      return adds ? 'adds-capacity' : 'saves-fuel';
    }
    case 'bid':
    case 'bid-up-to':
      return 'worth-bidding';
    case 'pass':
      return state.phase.name === 'bidding' ? 'too-dear' : 'nothing-worth-buying';
    case 'scrap':
      return 'weakest-plant';
    case 'dump':
      return 'cheaper-fuel';
    case 'buy': {
      if (tokensIn(move.fuel) === 0) return 'needs-no-fuel';
      const burnt = Object.values(appetiteOf(plants)).reduce((sum, tokens) => sum + tokens);
      return tokensIn(plus(fuel, move.fuel)) > burnt ? 'stocks-up' : 'fuels-plants';
    }
    case 'build':
      if (cities.length === 0) return 'good-home';
      if (nextEnds) return 'ends-game';
      return cities.length < fuelledCapacity(player) ? 'powers-city' : 'claims-city';
    case 'stop-building':
      if (expansionOf(state, move.seat).length === 0) return 'nothing-affordable';
      return nextEnds ? 'delays-end' : 'saves-money';
    case 'fire':
      return poweredBy(player, move) > 0 ? 'best-firing' : 'nothing-to-fire';
  }
}

export function gridHint(state: GridState, { move, ...intent }: Plan): GridHint {
  return { move, reason: { why: reasonFor(state, move), ...intent } };
}
