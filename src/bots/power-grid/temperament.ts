/** The figures behind the rules of thumb. Sums are in Elektros. */
export interface Temperament {
  /** Cities that a network is expected to gain between soon and later. */
  readonly growth: number;
  /** The rounds for which a new plant's gain is counted: at the size that the network has soon, and later. */
  readonly roundsSoon: number;
  readonly roundsLater: number;
  /** For each city by which a plant is big enough to be kept to the end. */
  readonly keeperWorth: number;
  /** For each city of capacity, once the end is near. */
  readonly finalWorth: number;
  /** The end counts as near from this many cities short of it. */
  readonly nearEnd: number;
  /** Early on, what each Elektro spent on a plant would have earned as cities. */
  readonly interest: number;
  /** What a city is expected to cost, when judging how many the cash in hand would add. */
  readonly cityPrice: number;
  /** A plant must be worth this much more than its price to take up a slot. */
  readonly fussiness: number;
  /** The share of its lead over the next best plant that is bid on top of a plant's number. */
  readonly keenness: number;
  /** The next plant's price, which cities that cannot be powered yet must leave in hand. */
  readonly reserve: number;
  /** The most cities to connect beyond what the plants can power. */
  readonly overbuild: number;
  /** Spare fuel is bought while its price is this far below the one expected next round. */
  readonly bargain: number;
  /** The same, when more than `spareCash` would be left after building. */
  readonly bargainWhenRich: number;
  readonly spareCash: number;
  /** A city that moves the seat up the player order, and so back in the queues, must leave this too. */
  readonly placeWorth: number;
}

/** Found by self-play at tables of every size. */
export const REGULAR: Temperament = {
  growth: 3.2,
  roundsSoon: 2.7,
  roundsLater: 2.9,
  keeperWorth: 9,
  finalWorth: 30,
  nearEnd: 9,
  interest: 0.7,
  cityPrice: 42,
  fussiness: 18,
  keenness: 0.2,
  reserve: 60,
  overbuild: 1,
  bargain: 4,
  bargainWhenRich: 1,
  spareCash: 15,
  placeWorth: 20,
};
