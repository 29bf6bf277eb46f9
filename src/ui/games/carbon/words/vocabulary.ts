import type { Fuel, FuelledSource, Price } from '../../../../rules/carbon/cards';

/** What a resource card says of itself. */
interface FuelWords {
  readonly name: string;
  readonly shortName: string;
  /** After "took" or "paid with". */
  readonly inSentence: string;
  /** The word under its picture on a small card. */
  readonly gist: string;
  readonly rules: string;
}

/** The words in which the tower games differ. The catalogues that they share are told them. */
export interface Vocabulary {
  /** What the tower is made of. Its plural takes an s. */
  readonly block: string;
  readonly fuels: Readonly<Record<Fuel, FuelWords>>;
  /** All resource cards, at the start of a sentence. */
  readonly fuel: string;
  /** So many of a plant's own resource cards. */
  readonly fuelCards: (source: FuelledSource, cards: number) => string;
  /** The price of a plant that usually takes only fuel, where it is more than a count of cards. */
  readonly ownPrice?: (source: FuelledSource, substitute: Price) => string | null;
  readonly fuelShort: (source: FuelledSource, needed: number, held: number) => string;
  readonly alreadyRun: (kind: string) => string;
  /** What follows "brought the tower down" in the log. */
  readonly penalty: string;
  /** What follows a claim on the insurance. */
  readonly spared: string;
}
