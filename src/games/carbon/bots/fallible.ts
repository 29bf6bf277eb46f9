// The levels between the novice and the regular: the regular's plans, with a person's mistakes.

import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import { createRandom, deriveSeed, nextFraction } from '../../../rules/core/random';
import type { Bot } from '../../bot';
import { lessDisdained } from './endgame';
import { outlookOf } from './outlook';
import { regularMove } from './regular';
import { inStyle, type Style } from './styles';
import { regularWeights, type Weights } from './weights';

interface Failings {
  /** The chance that it makes a turn's plans without noticing a city. */
  readonly oversight: number;
  /** Where its judgement differs from the regular's. */
  readonly weights: Partial<Weights>;
}

/** Pushes its luck, is loath to spend cards, and thinks little of what a plant will earn later. */
export const CASUAL: Failings = {
  oversight: 0.51,
  weights: { caution: 0.2, income: 0.3, card: 1.03, conviction: 2.2 },
};

/** Hoards cards, hardly minds the tower, and mostly has eyes for the smallest city alone. */
export const LEARNER: Failings = {
  oversight: 0.72,
  weights: { caution: 0.05, income: 0.3, card: 1.45, conviction: 2.8 },
};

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

export function fallibleBot({ oversight, weights }: Failings, style?: Style): Bot<CarbonTypes> {
  return ({ view, towerRisk }) => {
    const judgement = inStyle({ ...regularWeights(view.terms), ...weights }, style);
    const wanted = lessDisdained(view, judgement.disdain);
    // When it comes to claim them, the cities that its energy reaches are plain to see.
    const seen = view.phase.step === 'action' ? noticing(wanted, oversight) : view;
    return regularMove(seen, outlookOf(seen, towerRisk, judgement));
  };
}
