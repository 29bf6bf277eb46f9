// The levels between the novice and the regular: the regular's plans, with a person's mistakes.

import { totalStars } from '../../../rules/carbon/cards';
import type { CarbonMove } from '../../../rules/carbon/move';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import { createRandom, deriveSeed, nextFraction } from '../../../rules/core/random';
import type { Bot, Situation } from '../../bot';
import { idleFor, lessDisdained } from './endgame';
import { noviceBot } from './novice';
import { outlookOf } from './outlook';
import { regularBot, regularMove } from './regular';
import { inStyle, type Style } from './styles';
import { regularWeights, type Weights } from './weights';

interface Failings {
  /** The chance that it makes a turn's plans without noticing a city. */
  readonly oversight: number;
  /** The chance that it plays a turn with no plan, as the novice does, where hands have no limit. */
  readonly impulse: number;
  /** Where its judgement differs from the regular's. */
  readonly weights: Partial<Weights>;
}

/** Pushes its luck, is loath to spend cards, and thinks little of what a plant will earn later. */
export const CASUAL: Failings = {
  oversight: 0.51,
  impulse: 0.08,
  weights: { caution: 0.2, income: 0.3, card: 1.03, conviction: 2.2 },
};

/** Hoards cards, hardly minds the tower, and mostly has eyes for the smallest city alone. */
export const LEARNER: Failings = {
  oversight: 0.72,
  impulse: 0.47,
  weights: { caution: 0.05, income: 0.3, card: 1.45, conviction: 2.8 },
};

/** A row of big cities takes some turns of saving up, so it must begin well before a stalemate. */
const IDLE_ROUNDS = 2;

/** The same cities all through one turn. It always notices the least valuable. */
function noticing(view: CarbonView, oversight: number): CarbonView {
  const { cityRow, turn, cityDeckSize, first } = view;
  const random = createRandom(deriveSeed(turn.number, cityDeckSize, first));
  const least = Math.min(...cityRow.map(({ stars }) => stars));
  const noticed = cityRow.filter(
    ({ stars }) => nextFraction(random) >= oversight || stars === least,
  );
  return { ...view, cityRow: noticed };
}

/** The same answer all through one turn. The row of cities makes it differ from game to game. */
function actsOnImpulse({ cityRow, turn, first }: CarbonView, impulse: number): boolean {
  return nextFraction(createRandom(deriveSeed(turn.number, totalStars(cityRow), first))) < impulse;
}

/**
 * A few cards are dearer to it than the small city that they could buy, so with no hand limit it
 * would hoard for ever. Its greed ends at a full hand: further cards have the regular's price.
 */
function sated(greedy: Weights, regular: Weights): Weights {
  return { ...greedy, surplus: regular.surplus + greedy.card - regular.card };
}

function plannedMove(
  { view, towerRisk }: Situation<CarbonTypes>,
  oversight: number,
  judgement: Weights,
): CarbonMove {
  const wanted = lessDisdained(view, judgement.disdain);
  // When it comes to claim them, the cities that its energy reaches are plain to see.
  const seen = view.phase.step === 'action' ? noticing(wanted, oversight) : view;
  return regularMove(seen, outlookOf(seen, towerRisk, judgement));
}

export function fallibleBot(
  { oversight, impulse, weights }: Failings,
  style?: Style,
): Bot<CarbonTypes> {
  return (situation, random) => {
    const { view } = situation;
    const regular = regularWeights(view.terms);
    const greedy = { ...regular, ...weights };
    // A hand limit makes it spend its cards, and so keeps the game moving.
    if (view.terms.handLimit !== null) {
      return plannedMove(situation, oversight, inStyle(greedy, style));
    }
    if (idleFor(view, IDLE_ROUNDS)) return regularBot(style)(situation, random);
    // A sated learner that planned every turn would hardly ever lose to the novice.
    if (actsOnImpulse(view, impulse)) return noviceBot(style)(situation, random);
    return plannedMove(situation, oversight, inStyle(sated(greedy, regular), style));
  };
}
