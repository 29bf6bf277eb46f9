import { nextIndex, shuffled, type Random } from '../core/random';
import { DECK, type Card } from './cards';
import type { ReactorState } from './state';
import { boardOf, type ReactorView } from './view';

/** The cards that may be in a rival's hand or in the draw pile. */
export function unseenCards({ hand, discards, phase }: ReactorView): Card[] {
  const shown = phase.step === 'meltdown' ? phase.shown : [];
  const seen = new Set([...hand, ...discards, ...shown].map(({ id }) => id));
  return DECK.filter(({ id }) => !seen.has(id));
}

/** Every round begins with the whole deck shuffled, so the view tells all that the log could. */
export function sample(view: ReactorView, random: Random): ReactorState {
  const { viewer, phase, turn } = view;
  const drawPile = shuffled(random, unseenCards(view));
  const players = view.players.map(({ handSize, tokens }, seat) => {
    if (seat === viewer) return { hand: [...view.hand], tokens };
    if (seat === turn.seat && phase.step === 'meltdown') return { hand: [...phase.shown], tokens };
    return { hand: drawPile.splice(0, handSize), tokens };
  });
  return { ...boardOf(view), players, drawPile, randomWord: nextIndex(random, 2 ** 32) };
}
