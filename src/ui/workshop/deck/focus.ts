import { flushSync } from 'react-dom';
import { focusFirst, scrollToShow } from '../../kit/focus';

/** Where the focus can be sent: to the first of the selectors that finds something. */
const STOPS = {
  pile: ['[data-pile][aria-pressed=true]', '[data-adds]'],
  /** What an owner of the box types first. */
  entry: ['[data-field=backs]', '[data-field=name]'],
  name: ['[data-field=name]'],
  newCity: ['[data-adds=cities]'],
  cardFault: ['[data-bench] [aria-invalid=true]', '[data-bench] [data-fault]'],
  deckFault: ['[data-board] [data-fault]'],
};

/**
 * Makes a change, and then moves the focus, with any text selected so that typing replaces it. Both
 * happen within the key press or the tap, without which a tablet would put its keyboard away.
 */
export function focusOn(stop: keyof typeof STOPS | { field: string }, change?: () => void): void {
  if (change) flushSync(change);
  const selectors = typeof stop === 'string' ? STOPS[stop] : [`[data-field=${stop.field}]`];
  const control = focusFirst(document, selectors);
  if (control instanceof HTMLInputElement) control.select();
  scrollToShow(control);
}
