/** The figures behind the rules of thumb. Sums are in Elektros. */
export interface Temperament {
  /** Cities that a network is expected to gain in a round. */
  readonly growth: number;
  /** What a powered city is worth in a round, on top of its income. */
  readonly cityWorth: number;
  /** The rounds for which a new plant's gain is counted: at the next size of network, and a later one. */
  readonly roundsSoon: number;
  readonly roundsLater: number;
  /** For each city by which a plant is big enough to be kept to the end. */
  readonly keeperWorth: number;
  /** For each city of capacity, once the end is near. */
  readonly finalWorth: number;
  /** A plant must be worth this much more than its price to take up a slot. */
  readonly fussiness: number;
  /** The share of its lead over the next best plant that is bid on top of a plant's number. */
  readonly keenness: number;
  /** The share of a plant's surplus that is bid even when another would do as well. */
  readonly stubbornness: number;
  /** The next plant's price, which cities that cannot be powered yet must leave in hand. */
  readonly reserve: number;
  /** The most cities to connect beyond what the plants can power. */
  readonly overbuild: number;
  /** Spare fuel is bought while its price is this far below the one expected next round. */
  readonly bargain: number;
}

export const REGULAR: Temperament = {
  growth: 2,
  cityWorth: 3,
  roundsSoon: 1.5,
  roundsLater: 1.5,
  keeperWorth: 6,
  finalWorth: 20,
  fussiness: 5,
  keenness: 0.5,
  stubbornness: 0.1,
  reserve: 40,
  overbuild: 2,
  bargain: 0,
};
