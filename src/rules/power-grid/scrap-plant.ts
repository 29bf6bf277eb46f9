import type { Seat } from '../core/contract';
import { changePlayer, type Draft } from './draft';
import { minus, NO_FUEL, stockOf, tokensIn, type Fuel, type Stock } from './fuel';
import type { PlantNumber } from './plants';
import { canStore, roomIn } from './storage';

function giveBack(draft: Draft, seat: Seat, dumped: Stock): void {
  const { plants, fuel } = draft.state.players[seat]!;
  const kept = minus(fuel, dumped);
  changePlayer(draft, seat, { fuel: kept });
  if (tokensIn(dumped) > 0) draft.events.push({ type: 'fuel-dumped', seat, fuel: dumped });
  draft.state.phase = canStore(plants, kept) ? { name: 'choosing' } : { name: 'dumping', seat };
}

/** Fuel that no plant could hold goes at once. Where coal and oil compete, the owner chooses. */
export function scrapPlant(draft: Draft, seat: Seat, plant: PlantNumber): void {
  const { state, events } = draft;
  const player = state.players[seat]!;
  const plants = player.plants.filter((other) => other !== plant);
  changePlayer(draft, seat, { plants });
  state.retired = [...state.retired, plant];
  events.push({ type: 'plant-scrapped', seat, plant });
  const room = roomIn(plants);
  giveBack(
    draft,
    seat,
    stockOf((fuel) => Math.max(0, player.fuel[fuel] - room[fuel])),
  );
}

export function dumpFuel(draft: Draft, seat: Seat, fuel: Fuel): void {
  giveBack(draft, seat, { ...NO_FUEL, [fuel]: 1 });
}
