// Puts a comparison into sentences.

import {
  both,
  FEWEST_GAMES,
  LEANING,
  type Compared,
  type Comparison,
} from '../../../lab/games/compare';
import type { Figure } from '../../../lab/games/figures';
import { cardText } from '../../games/carbon/words/cards';
import type { Run } from './run';
import { findingsText as text } from './words/findings';
import { gameLabText } from './words/game-lab';

export interface Findings {
  /** What chance does not explain. */
  readonly differences: readonly string[];
  /** The cards that only one side has. */
  readonly newCards: readonly string[];
  /** What may be chance, and what cannot be told yet. */
  readonly doubts: readonly string[];
}

/** These get a sentence whether or not they differ. */
const HEADLINES: readonly Figure['topic'][] = ['turns', 'collapses', 'first-seat'];
/** Of the other differences, and of the doubtful ones, only so many are spelt out. */
const MOST_SAID = 4;

/** The cause, source or card that a figure is about. */
export function subjectOf(figure: Figure, cards: Run['cards']): string {
  if ('seat' in figure) return gameLabText.setUp.seat(figure.seat);
  if ('cause' in figure) return text.causes[figure.cause];
  if ('card' in figure) return cards.get(figure.card)!.name;
  if (!('origin' in figure)) return '';
  return figure.origin === 'events' ? text.eventEnergy : cardText.sources[figure.origin];
}

export function findingsOf({ figures, judged }: Comparison, cards: Run['cards']): Findings {
  const isHeadline = ({ figure }: Compared) => HEADLINES.includes(figure.topic);
  const shown = ({ figure, values }: Compared) =>
    both(values, (each) => text.formats[figure.topic](each!.value));
  const others = (verdict: Compared['verdict']) =>
    figures
      .filter((each) => each.verdict === verdict && !isHeadline(each))
      .toSorted((a, b) => a.chance! - b.chance!);

  function difference(compared: Compared): string {
    const { figure, values } = compared;
    const [first, second] = shown(compared);
    const say = text.greater[figure.topic];
    const subject = subjectOf(figure, cards);
    return values[1]!.value > values[0]!.value
      ? say({ side: 1, more: second, less: first, subject })
      : say({ side: 0, more: first, less: second, subject });
  }
  const nameOf = ({ figure }: Compared) => text.names[figure.topic](subjectOf(figure, cards));

  const newCards = figures.flatMap(({ figure, values }) => {
    if (figure.topic !== 'card-use' || values.filter(Boolean).length !== 1) return [];
    const side = values[0] ? 0 : 1;
    const uses = text.formats['card-use'](values[side]!.value);
    return text.onlyIn(side, subjectOf(figure, cards), uses);
  });
  if (judged < FEWEST_GAMES) {
    return { differences: [], newCards, doubts: [text.tooFew(FEWEST_GAMES)] };
  }

  const headlines = figures.filter(isHeadline);
  const [found, leaning] = [others('differs'), others('leans')];
  const differences = [
    ...headlines.filter(({ verdict }) => verdict === 'differs'),
    ...found.slice(0, MOST_SAID),
  ].map(difference);
  if (found.length > MOST_SAID) differences.push(text.more(found.length - MOST_SAID));

  const doubts = headlines
    .filter(({ verdict }) => verdict !== 'differs')
    .map((each) => text.mayBeChance(nameOf(each), ...shown(each)));
  if (leaning.length > 0) {
    const tested = figures.filter(({ chance }) => chance !== null).length;
    const names = leaning.slice(0, MOST_SAID).map(nameOf);
    doubts.push(text.leaning(names, leaning.length, tested, Math.round(LEANING * tested)));
  }
  return { differences, newCards, doubts };
}
