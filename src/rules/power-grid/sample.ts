import type { Seat } from '../core/contract';
import { shuffled, type Random } from '../core/random';
import type { GridEvent } from './log';
import { PLANTS, type PlantNumber } from './plants';
import { FIRST_DRAW } from './set-up';
import { STARTING_MONEY, type GridState } from './state';
import { boardOf, type GridView } from './view';

/** Money is hidden, but every payment is made in the open, so whoever keeps count knows it. */
export function moneyCounted(seen: readonly GridEvent[], seat: Seat): number {
  return seen.reduce((money, event) => {
    if ('paid' in event && event.seat === seat) return money - event.paid;
    return 'income' in event && event.seat === seat ? money + event.income : money;
  }, STARTING_MONEY);
}

/** The plants that are above the Step 3 card, or that left the game unseen. */
function unseenPlants({ plantMarket, buried, retired, players }: GridView): PlantNumber[] {
  const seen = new Set(
    [plantMarket, buried, retired, ...players.map(({ plants }) => plants)].flat(),
  );
  return PLANTS.map(({ number }) => number).filter((plant) => !seen.has(plant));
}

function sampleDeck(view: GridView, random: Random): PlantNumber[] {
  if (view.stepThreeDrawn) return shuffled(random, view.buried);
  const unseen = shuffled(random, unseenPlants(view));
  const onTop = unseen.includes(FIRST_DRAW) ? [FIRST_DRAW] : [];
  return [...new Set([...onTop, ...unseen])].slice(0, view.deckSize);
}

/** Rivals are taken to have set no limit for their bids. */
export function sample(view: GridView, seen: readonly GridEvent[], random: Random): GridState {
  return {
    ...boardOf(view),
    players: view.players.map(({ plants, fuel, cities, money }, seat) => ({
      plants,
      fuel,
      cities,
      money: money ?? moneyCounted(seen, seat),
      bidLimit: seat === view.viewer ? view.bidLimit : null,
    })),
    deck: sampleDeck(view, random),
    reshuffle: shuffled(random, PLANTS).map(({ number }) => number),
  };
}
