import type { Seat } from '../core/contract';
import { leastBid } from './auction';
import { firingsOf } from './fire-plants';
import { FUELS, minus, NO_FUEL, type Stock } from './fuel';
import { citiesInPlay } from './map';
import type { GridMove } from './move';
import { plantsOnSale } from './plant-market';
import { refusalOf } from './refusal';
import { roomIn } from './storage';
import { decidersOf, type GridView } from './view';

function fromTo(least: number, most: number): number[] {
  return Array.from({ length: Math.max(0, most - least + 1) }, (_, more) => least + more);
}

function stocksWithin(most: Stock): Stock[] {
  return FUELS.reduce(
    (stocks, fuel) =>
      stocks.flatMap((stock) =>
        fromTo(0, most[fuel]).map((count) => ({ ...stock, [fuel]: count })),
      ),
    [NO_FUEL],
  );
}

function candidates(view: GridView, seat: Seat): GridMove[] {
  const { phase } = view;
  const player = view.players[seat]!;
  const pass: GridMove = { type: 'pass', seat };
  switch (phase.name) {
    case 'choosing':
      return [
        ...plantsOnSale(view).map((plant): GridMove => ({ type: 'choose', seat, plant })),
        pass,
      ];
    case 'bidding': {
      const amounts = fromTo(leastBid(phase.lot), player.money!);
      const types = ['bid', 'bid-up-to'] as const;
      return [...types.flatMap((type) => amounts.map((amount) => ({ type, seat, amount }))), pass];
    }
    case 'scrapping':
      return player.plants.map((plant) => ({ type: 'scrap', seat, plant }));
    case 'dumping':
      return (['coal', 'oil'] as const).map((fuel) => ({ type: 'dump', seat, fuel }));
    case 'buying': {
      const room = minus(roomIn(player.plants), player.fuel);
      return stocksWithin(room).map((fuel) => ({ type: 'buy', seat, fuel }));
    }
    case 'building': {
      const builds = citiesInPlay(view.land).map((city): GridMove => ({
        type: 'build',
        seat,
        city,
      }));
      return [...builds, { type: 'stop-building', seat }];
    }
    case 'firing':
      return firingsOf(player).map(({ plants, hybridCoal }) => ({
        type: 'fire',
        seat,
        plants,
        hybridCoal,
      }));
    case 'over':
      return [];
  }
}

export function legalMoves(view: GridView): GridMove[] {
  const { viewer } = view;
  if (viewer === null || !decidersOf(view).includes(viewer)) return [];
  return candidates(view, viewer).filter((move) => refusalOf(view, move) === null);
}
