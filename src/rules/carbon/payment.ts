import { countFuel, isFuel, type ActionCard, type FuelledSource, type Price } from './cards';
import type { Activation } from './move';
import type { CarbonRefusal } from './refusal';
import type { Terms } from './terms';

export function priceOf(terms: Terms, { source, plants, substitutes }: Activation): Price {
  const { price, substitute } = terms.plants[source];
  const usual = plants - substitutes;
  return {
    fuel: usual * price.fuel + substitutes * (substitute?.fuel ?? 0),
    any: usual * price.any + substitutes * (substitute?.any ?? 0),
  };
}

/** Every way to run this many plants, from the fewest cards to the most. */
export function waysToPay(terms: Terms, source: FuelledSource, plants: number): Activation[] {
  const most = terms.plants[source].substitute ? plants : 0;
  const ways: Activation[] = [];
  for (let substitutes = 0; substitutes <= most; substitutes++) {
    ways.push({ source, plants, substitutes });
  }
  return ways;
}

/** What these cards lack to cover the price, or `null` if they do. */
export function shortfall(
  cards: readonly ActionCard[],
  source: FuelledSource,
  price: Price,
): CarbonRefusal | null {
  const held = countFuel(cards, source);
  if (held < price.fuel) return { reason: 'not-enough-fuel', source, needed: price.fuel, held };
  const needed = price.fuel + price.any;
  return cards.length < needed ? { reason: 'not-enough-cards', needed, held: cards.length } : null;
}

/**
 * What is owed once this card is paid, or `null` if it cannot be. Fuel counts as fuel first, so a
 * payment that was affordable at its start can always be finished.
 */
export function owedAfter(owed: Price, source: FuelledSource, card: ActionCard): Price | null {
  if (owed.fuel > 0 && isFuel(card, source)) return { fuel: owed.fuel - 1, any: owed.any };
  return owed.any > 0 ? { fuel: owed.fuel, any: owed.any - 1 } : null;
}
