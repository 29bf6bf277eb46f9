// What a plant prints, as a deck file gives it. All the plants of one source print the same.

import {
  ENERGY_SOURCES,
  isFuelled,
  type EnergySource,
  type PlantTerms,
} from '../../rules/carbon/cards';
import type { Terms } from '../../rules/carbon/terms';

export interface Figures {
  /** What one run makes. For a green plant: what it makes each turn, besides any weather. */
  readonly energy?: number;
  readonly blocks?: number;
  /** A run costs so many cards of any kind, and so many of the plant's own `fuel`. */
  readonly cards?: number;
  readonly fuel?: number;
  /** So many cards of any kind may be paid in place of one of the fuel. 0 if none may. */
  readonly standIn?: number;
}

export type Figure = keyof Figures;

type Limits = Readonly<Partial<Record<Figure, { readonly least: number; readonly most: number }>>>;

/** The dearest way to pay comes to 8 cards, which any hand may hold. */
const PRICE = { least: 0, most: 3 };
const COAL = { energy: { least: 1, most: 20 }, blocks: { least: 0, most: 8 }, cards: PRICE };
const FUELLED = { ...COAL, fuel: PRICE, standIn: PRICE };
const BY_WEATHER = { energy: { least: 0, most: 7 } };

/** The figures that each source has, and their limits. */
export const PLANT_FIGURES: Readonly<Record<EnergySource, Limits>> = {
  coal: COAL,
  gas: FUELLED,
  nuclear: FUELLED,
  solar: BY_WEATHER,
  wind: BY_WEATHER,
  hydro: { energy: { least: 1, most: 9 } },
};

/** All the figures of a source's plants in a game on these terms. */
export function figuresOf(terms: Terms, source: EnergySource): Figures {
  if (!isFuelled(source)) return { energy: terms.green[source] };
  const { energy, blocks, price, substitute } = terms.plants[source];
  const standIn = substitute ? substitute.any - price.any : 0;
  return {
    energy,
    blocks,
    cards: price.any,
    ...(source !== 'coal' && { fuel: price.fuel, standIn }),
  };
}

function plantTerms({ energy = 0, blocks = 0, cards = 0, fuel = 0, standIn = 0 }: Figures) {
  const price = { fuel, any: cards };
  const substitute = fuel > 0 && standIn > 0 ? { fuel: fuel - 1, any: cards + standIn } : null;
  return { price, substitute, blocks, energy } satisfies PlantTerms;
}

/** The terms with the figures of these rows. Of two rows that give one figure, the first counts. */
export function termsWith(usual: Terms, rows: readonly (Figures & { card: string })[]): Terms {
  const [plants, green] = [{ ...usual.plants }, { ...usual.green }];
  for (const source of ENERGY_SOURCES) {
    const own = rows.filter(({ card }) => card === `${source}-plant`);
    const figures = own.reduceRight<Figures>(
      (later, row) => ({ ...later, ...row }),
      figuresOf(usual, source),
    );
    if (isFuelled(source)) plants[source] = plantTerms(figures);
    else green[source] = figures.energy!;
  }
  return { ...usual, plants, green };
}
