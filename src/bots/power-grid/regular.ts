import type { Seat } from '../../rules/core/contract';
import { leastBid } from '../../rules/power-grid/auction';
import { bestFiring } from '../../rules/power-grid/fire-plants';
import { FUELS } from '../../rules/power-grid/fuel';
import type { GridMove } from '../../rules/power-grid/move';
import type { GridState, Lot } from '../../rules/power-grid/state';
import { limitFor, offersTo } from './bidding';
import { citiesToBuild } from './building';
import { expansionOf } from './expansion';
import { expectedPrices } from './fuel-prices';
import { appraiserFor } from './plant-worth';
import { fuelToBuy } from './shopping';
import type { Temperament } from './temperament';

/** Bids up to the limit, or passes. Whoever chose the plant has to open. */
export function bidWithin(lot: Lot, seat: Seat, limit: number): GridMove {
  if (lot.best && limit < leastBid(lot)) return { type: 'pass', seat };
  return { type: 'bid-up-to', seat, amount: Math.max(limit, leastBid(lot)) };
}

/** Plays by rule of thumb. It never looks at the deck, or at a rival's limit. */
export function regularMove(state: GridState, seat: Seat, mind: Temperament): GridMove {
  const { phase } = state;
  const player = state.players[seat]!;
  switch (phase.name) {
    case 'choosing': {
      const [best] = offersTo(state, seat, mind);
      const buys = best && (best.surplus >= 0 || state.round === 1);
      return buys ? { type: 'choose', seat, plant: best.plant } : { type: 'pass', seat };
    }
    case 'bidding':
      return bidWithin(phase.lot, seat, limitFor(state, seat, phase.lot.plant, mind));
    case 'scrapping': {
      const older = player.plants.filter((plant) => plant !== phase.bought);
      return { type: 'scrap', seat, plant: appraiserFor(state, seat, mind).weakest(older) };
    }
    case 'dumping': {
      const { coal, oil } = expectedPrices(state);
      return { type: 'dump', seat, fuel: coal < oil ? 'coal' : 'oil' };
    }
    case 'buying':
      return { type: 'buy', seat, fuel: fuelToBuy(state, seat, mind) };
    case 'building': {
      const stages = expansionOf(state, seat);
      if (citiesToBuild(state, seat, stages, mind) === 0) return { type: 'stop-building', seat };
      return { type: 'build', seat, city: stages[0]!.city };
    }
    case 'firing': {
      const prices = expectedPrices(state);
      const { plants, hybridCoal } = bestFiring(player, (burnt) =>
        FUELS.reduce((sum, fuel) => sum + burnt[fuel] * prices[fuel], 0),
      );
      return { type: 'fire', seat, plants, hybridCoal };
    }
    case 'over':
      throw new RangeError('The game is over.');
  }
}
