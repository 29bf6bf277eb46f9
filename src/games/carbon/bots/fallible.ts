// The levels between the novice and the regular: the regular's plans, with a person's mistakes.

import type { TowerRisk } from '../../../risk/runs';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import { createRandom, deriveSeed, nextFraction } from '../../../rules/core/random';
import type { Bot } from '../../bot';
import { outlookOf } from './outlook';
import { regularMove } from './regular';
import { regularWeights, type Weights } from './weights';

interface Failings {
  /** The share of the tower's risk that it heeds. The rest is wishful thinking. */
  readonly caution: number;
  /** The chance that it makes a turn's plans without noticing a city. */
  readonly oversight: number;
  /** Where its judgement differs from the regular's. */
  readonly weights: Partial<Weights>;
}

/** Pushes its luck, is loath to spend cards, and thinks little of what a plant will earn later. */
export const CASUAL: Failings = {
  caution: 0.2,
  oversight: 0.51,
  weights: { income: 0.3, card: 1.03 },
};

/** Hoards cards, hardly minds the tower, and mostly has eyes for the smallest city alone. */
export const LEARNER: Failings = {
  caution: 0.05,
  oversight: 0.72,
  weights: { income: 0.3, card: 1.45 },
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

function heeding({ own, next, fresh }: TowerRisk, caution: number): TowerRisk {
  const heeded = (run: readonly number[]) => run.map((risk) => caution * risk);
  return { own: heeded(own), next, fresh: heeded(fresh) };
}

export function fallibleBot({ caution, oversight, weights }: Failings): Bot<CarbonTypes> {
  return ({ view, towerRisk }) => {
    // When it comes to claim them, the cities that its energy reaches are plain to see.
    const seen = view.phase.step === 'action' ? noticing(view, oversight) : view;
    const judgement = { ...regularWeights(view.terms), ...weights };
    return regularMove(seen, outlookOf(seen, heeding(towerRisk, caution), judgement));
  };
}
