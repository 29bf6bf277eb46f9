import type { FocusEvent } from 'react';

/** Scrolls no further than it must. Within a `[data-pans]`, which moves by itself, it shows that. */
export function bringIntoSight(element: Element): void {
  (element.closest('[data-pans]') ?? element).scrollIntoView({ block: 'nearest' });
}

/** A focus handler for a table that may scroll: it follows the keyboard, but not a finger. */
export function followFocus({ target }: FocusEvent): void {
  if (target.matches(':focus-visible')) bringIntoSight(target);
}
