import { bringIntoSight } from '../../../kit/in-sight';

/** On a cramped table, whose parts scroll, brings something into sight. */
export function reveal(element: Element | null): void {
  if (element?.closest('[data-cramped="true"]')) bringIntoSight(element);
}
