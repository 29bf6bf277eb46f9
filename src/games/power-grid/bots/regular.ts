import type { Seat } from '../../../rules/core/contract';
import { bestFiring } from '../../../rules/power-grid/fire-plants';
import type { GridState } from '../../../rules/power-grid/state';
import { limitFor, offersTo } from './bidding';
import { citiesToBuild } from './building';
import { expansionOf } from './expansion';
import { expectedPrices, worthAt } from './fuel-prices';
import { bidPlan, buildPlan, type Plan } from './plan';
import { Appraiser } from './plant-worth';
import { fuelToBuy } from './shopping';
import type { Temperament } from './temperament';

/** Plays by rule of thumb. It never looks at the deck, or at a rival's limit. */
export function planByThumb(state: GridState, seat: Seat, mind: Temperament): Plan {
  const { phase } = state;
  const player = state.players[seat]!;
  switch (phase.name) {
    case 'choosing': {
      const [best] = offersTo(state, seat, mind);
      if (!best || (best.surplus < 0 && state.round > 1)) return { move: { type: 'pass', seat } };
      return { move: { type: 'choose', seat, plant: best.plant }, limit: best.limit };
    }
    case 'bidding':
      return bidPlan(seat, phase.lot, limitFor(state, seat, phase.lot.plant, mind));
    case 'scrapping': {
      const older = player.plants.filter((plant) => plant !== phase.bought);
      const plant = new Appraiser(state, seat, mind).weakest(older);
      return { move: { type: 'scrap', seat, plant } };
    }
    case 'dumping': {
      const { coal, oil } = expectedPrices(state);
      return { move: { type: 'dump', seat, fuel: coal < oil ? 'coal' : 'oil' } };
    }
    case 'buying':
      return { move: { type: 'buy', seat, fuel: fuelToBuy(state, seat, mind) } };
    case 'building': {
      const stages = expansionOf(state, seat);
      return buildPlan(seat, stages.slice(0, citiesToBuild(state, seat, stages, mind)));
    }
    case 'firing': {
      const prices = expectedPrices(state);
      const { plants, hybridCoal } = bestFiring(player, (burnt) => worthAt(prices, burnt));
      return { move: { type: 'fire', seat, plants, hybridCoal } };
    }
    case 'over':
      throw new RangeError('The game is over.');
  }
}
