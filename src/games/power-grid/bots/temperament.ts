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
  /** The cash in hand that counts as one more city soon, with its fuel and the plant to power it. */
  readonly cityPrice: number;
  /** A plant must be worth this much more than its price to take up a slot. */
  readonly fussiness: number;
  /** That hurdle falls by this share of the cash which lies idle for want of plants. */
  readonly restlessness: number;
  /** The share of its lead over the next best plant that is bid on top of a plant's number. */
  readonly keenness: number;
  /** The next plant's price, which cities that cannot be powered yet must leave in hand. */
  readonly reserve: number;
  /** The most cities to connect beyond what the plants can power. */
  readonly overbuild: number;
  /** Spare fuel is bought while its price is this far below the one expected next round. */
  readonly bargain: number;
  /** A city that moves the seat up the player order, and so back in the queues, must leave this too. */
  readonly placeWorth: number;
}

/** Found by self-play at tables of every size. */
export const REGULAR: Temperament = {
  growth: 4.5,
  roundsSoon: 2.2,
  roundsLater: 1.7,
  keeperWorth: 10,
  finalWorth: 19,
  nearEnd: 7,
  interest: 1,
  cityPrice: 42,
  fussiness: 15,
  restlessness: 0.22,
  keenness: 0.3,
  reserve: 85,
  overbuild: 2,
  bargain: 6,
  placeWorth: 30,
};
