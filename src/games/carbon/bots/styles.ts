// A style is what a bot cares for besides winning. It is laid over the weights of any level.

import type { CarbonView } from '../../../rules/carbon/view';
import type { BotLevel } from '../../bot';
import type { StyleId } from '../rivals';
import type { Weights } from './weights';
import { zealOf } from './zeal';

type Additions = Partial<Pick<Weights, 'trap' | 'fuel' | 'nuclearRun' | 'event' | 'eventPlayed'>>;

export interface Style extends Partial<Pick<Weights, 'favourite' | 'disdain' | 'caution'>> {
  /** Points on top of the level's own. */
  readonly adds?: Additions;
  /** How strongly it is followed: a factor on its disdain and, with `conviction`, on its points. */
  readonly zeal: number;
}

/** Like the regular's own weights, some differ where toppling costs a turn. */
function leaningsOf({ terms, players }: CarbonView, id: StyleId): Omit<Style, 'zeal'> {
  const costlyFall = terms.culpritMissesTurn;
  switch (id) {
    case 'coal': {
      const taste = costlyFall ? { liking: 0, distaste: 0.2 } : { liking: 0.03, distaste: 0.1 };
      return { favourite: { family: id, allowance: 0.5, ...taste } };
    }
    case 'green': {
      const distaste = costlyFall ? 0.15 : 0.2;
      return { favourite: { family: id, allowance: 0.6, liking: 0.25, distaste } };
    }
    case 'nuclear': {
      // Fuel comes by more often at a full table, so it can afford to be stricter there.
      const distaste = 0.03 + 0.05 * (players.length - 2);
      const taste = costlyFall ? { liking: 0.25, distaste: 0.2 } : { liking: 0.12, distaste };
      const adds = { fuel: 0.3, nuclearRun: 1.5 };
      return { favourite: { family: id, allowance: 0.8, ...taste }, adds };
    }
    case 'traps':
      // A trap catches one rival, however many there are.
      return { adds: { trap: 13 / (players.length - 1) } };
    case 'events':
      return { adds: { event: 1.3, eventPlayed: 2.1 } };
    case 'big-cities':
      return { disdain: 0.75, caution: 0.3 };
  }
}

export function styleAt(view: CarbonView, level: BotLevel, id: StyleId): Style {
  const { disdain = 0, ...leanings } = leaningsOf(view, id);
  const zeal = zealOf(view.terms, level, id);
  return { ...leanings, disdain: Math.min(1, zeal * disdain), zeal };
}

export function inStyle(weights: Weights, style: Style | undefined): Weights {
  if (!style) return weights;
  const conviction = weights.conviction * style.zeal;
  const { favourite, disdain = 0, caution = 1, adds = {} } = style;
  const styled = { ...weights, disdain, caution: Math.min(caution, weights.caution) };
  for (const key of Object.keys(adds) as (keyof Additions)[]) {
    styled[key] += conviction * adds[key]!;
  }
  if (favourite) {
    const { liking, distaste } = favourite;
    styled.favourite = {
      ...favourite,
      liking: conviction * liking,
      distaste: conviction * distaste,
    };
  }
  return styled;
}
