import type { Seat, Viewer } from '../core/contract';
import type { Board, Company, GridState } from './state';

export interface PlayerView extends Company {
  /** `null` where it is hidden. */
  readonly money: number | null;
}

/** All that one seat, or an onlooker, may know. */
export interface GridView extends Readonly<Board> {
  readonly viewer: Viewer;
  readonly players: readonly PlayerView[];
  /** The viewer's own. */
  readonly bidLimit: number | null;
  /** Until the Step 3 card is drawn, the plants above it. */
  readonly deckSize: number;
}

export function boardOf(board: Board): Board {
  const { land, openMoney, first, round, step, stepThreeDrawn, order, phase, waiting } = board;
  const { plantsSold, plantMarket, buried, retired, fuelMarket } = board;
  const progress = { first, round, step, stepThreeDrawn, order, phase, waiting, plantsSold };
  return { land, openMoney, ...progress, plantMarket, buried, retired, fuelMarket };
}

export function viewOf(state: GridState, viewer: Viewer): GridView {
  const allOpen = state.openMoney || state.phase.name === 'over';
  return {
    ...boardOf(state),
    viewer,
    players: state.players.map(({ plants, fuel, cities, money }, seat) => ({
      plants,
      fuel,
      cities,
      money: allOpen || seat === viewer ? money : null,
    })),
    bidLimit: viewer === null ? null : state.players[viewer]!.bidLimit,
    deckSize: state.deck.length,
  };
}

/** The seats that have a decision to make. */
export function decidersOf({ phase, waiting }: Board): readonly Seat[] {
  switch (phase.name) {
    case 'bidding':
      return phase.lot.bidders.slice(0, 1);
    case 'scrapping':
    case 'dumping':
      return [phase.seat];
    case 'choosing':
    case 'buying':
    case 'building':
      return waiting.slice(0, 1);
    case 'firing':
      return waiting;
    case 'over':
      return [];
  }
}
