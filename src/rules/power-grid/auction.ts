import type { Seat } from '../core/contract';
import { changePlayer, stopWaitingFor, type Draft } from './draft';
import { drawPlant } from './plant-market';
import { ascending, type PlantNumber } from './plants';
import type { Lot } from './state';
import { tableSize } from './table-size';

export function leastBid({ plant, best }: Lot): number {
  return best ? best.amount + 1 : plant;
}

function sell(draft: Draft, seat: Seat, plant: PlantNumber, paid: number): void {
  const { state, events } = draft;
  const { money, plants } = state.players[seat]!;
  changePlayer(draft, seat, { money: money - paid, plants: ascending([...plants, plant]) });
  state.players = state.players.map((player) => ({ ...player, bidLimit: null }));
  state.plantMarket = state.plantMarket.filter((other) => other !== plant);
  state.plantsSold++;
  stopWaitingFor(draft, seat);
  events.push({ type: 'plant-bought', seat, plant, paid });

  const hasRoom = plants.length < tableSize(state.players.length).mostPlants;
  state.phase = hasRoom ? { name: 'choosing' } : { name: 'scrapping', seat, bought: plant };
  drawPlant(draft);
}

/** Sells to the last bidder left, or else turns to the next. A seat with a limit answers at once. */
function goOn(draft: Draft, lot: Lot): void {
  const seat = lot.bidders[0]!;
  if (lot.bidders.length === 1) return sell(draft, seat, lot.plant, lot.best?.amount ?? lot.plant);
  draft.state.phase = { name: 'bidding', lot };
  const { bidLimit } = draft.state.players[seat]!;
  if (bidLimit === null) return;
  draft.revealed = true;
  if (leastBid(lot) <= bidLimit) bid(draft, lot, leastBid(lot));
  else dropOut(draft, lot);
}

export function choosePlant(draft: Draft, seat: Seat, plant: PlantNumber): void {
  const { players, waiting } = draft.state;
  const clockwise = players.map((_, steps) => (seat + steps) % players.length);
  draft.events.push({ type: 'plant-chosen', seat, plant });
  goOn(draft, { plant, best: null, bidders: clockwise.filter((each) => waiting.includes(each)) });
}

export function leaveAuction(draft: Draft, seat: Seat): void {
  stopWaitingFor(draft, seat);
  draft.events.push({ type: 'auction-left', seat });
}

export function bid(draft: Draft, { plant, bidders }: Lot, amount: number): void {
  const seat = bidders[0]!;
  draft.events.push({ type: 'bid-made', seat, amount });
  goOn(draft, { plant, best: { seat, amount }, bidders: [...bidders.slice(1), seat] });
}

export function bidUpTo(draft: Draft, lot: Lot, bidLimit: number): void {
  changePlayer(draft, lot.bidders[0]!, { bidLimit });
  bid(draft, lot, leastBid(lot));
}

export function dropOut(draft: Draft, lot: Lot): void {
  draft.events.push({ type: 'bid-passed', seat: lot.bidders[0]! });
  goOn(draft, { ...lot, bidders: lot.bidders.slice(1) });
}
