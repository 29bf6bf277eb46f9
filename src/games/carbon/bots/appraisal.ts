import type { ActionCard } from '../../../rules/carbon/cards';
import { turnsAllowed, type Terms } from '../../../rules/carbon/terms';
import type { CarbonView } from '../../../rules/carbon/view';
import { plantsOn, withPlant, type Grid } from './grid';
import type { Outlook } from './outlook';
import type { Weights } from './weights';

export interface HandSummary {
  readonly size: number;
  /** The sum of each card's own. */
  readonly worth: number;
  readonly gas: number;
  readonly nuclear: number;
}

/** Prices cards and plants, in points, for one player at one stage of the game. */
export interface Appraisal {
  /** A card in the hand, taken alone. */
  worth(card: ActionCard): number;
  /** A card not yet drawn. */
  readonly unseenWorth: number;
  /** What parting with this card would cost. */
  loss(card: ActionCard): number;
  holdings(grid: Grid, hand: HandSummary): number;
}

/** With fewer turns left than this, a card may never be used. */
const TURNS_TO_USE_A_CARD = 1.5;

/** About how many more turns each player will have, after the present one. */
export function turnsLeft(
  { lastTurn, cityDeckSize, players, terms, turn }: CarbonView,
  weights: Weights,
): number {
  if (lastTurn !== null) return 0;
  const allowed = turnsAllowed(terms, players.length) - turn.number;
  return Math.min((cityDeckSize + 1) * weights.turnsPerCity, allowed) / players.length;
}

/** From this many cards on, a Take costs a block or is about to be refused. */
export function comfortableHand({ fullHand, handLimit }: Terms): number {
  return fullHand?.from ?? (handLimit ?? Infinity) - 2;
}

export function appraise(
  view: CarbonView,
  { income, weights }: Outlook,
  built: Grid,
  turns = turnsLeft(view, weights),
): Appraisal {
  const { terms } = view;
  const future = weights.income * turns;
  const usable = Math.min(1, turns / TURNS_TO_USE_A_CARD);
  const present = income(built);

  const worth = (card: ActionCard) => {
    const payment = usable * weights.card;
    if (card.type === 'resource') return payment;
    if (card.type === 'event') return payment + usable * weights.event;
    return payment + weights.unbuilt * future * (income(withPlant(built, card.source)) - present);
  };

  return {
    worth,
    unseenWorth: usable * (weights.card + weights.unseenCard),
    loss(card) {
      const needed = card.type === 'resource' && plantsOn(built, card.fuel) > 0;
      // Needed fuel goes last even in the final turn, when it may still run a second type.
      return needed ? worth(card) + 1 + weights.fuel : worth(card);
    },
    holdings(grid, hand) {
      const fuel =
        Math.min(hand.gas, plantsOn(grid, 'gas') * terms.plants.gas.price.fuel) +
        Math.min(hand.nuclear, plantsOn(grid, 'nuclear') * terms.plants.nuclear.price.fuel);
      const surplus = Math.max(0, hand.size - comfortableHand(terms));
      const extras = weights.fuel * fuel - weights.surplus * surplus;
      return future * income(grid) + hand.worth + usable * extras;
    },
  };
}

/** From the card that would be missed least. */
export function cheapestFirst(appraisal: Appraisal, hand: readonly ActionCard[]): ActionCard[] {
  return hand
    .map((card) => ({ card, loss: appraisal.loss(card) }))
    .sort((a, b) => a.loss - b.loss)
    .map(({ card }) => card);
}
