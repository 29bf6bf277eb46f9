import type { Seat } from '../../../rules/core/contract';

/** The values of `data-place` that every table has. A game adds its own. */
export const COMMON_PLACES = {
  card: (id: string) => `card ${id}`,
  seat: (seat: Seat) => `seat ${seat}`,
  /** Where a card stops to be read. */
  middle: 'middle',
};

export interface Spot {
  readonly element: HTMLElement;
  readonly box: DOMRect;
}

export type Layout = ReadonlyMap<string, Spot>;

/** What lies on a closed board is at that board's tab. */
function boxOf(element: HTMLElement): DOMRect {
  const board = element.offsetParent ? null : element.closest<HTMLElement>('[data-board]');
  const tab = board && document.querySelector(`[data-opens="${board.dataset.board}"]`);
  return (tab ?? element).getBoundingClientRect();
}

export function measurePlaces(): Layout {
  const places = new Map<string, Spot>();
  for (const element of document.querySelectorAll<HTMLElement>('[data-place]')) {
    const box = boxOf(element);
    if (box.width > 0) places.set(element.dataset.place!, { element, box });
  }
  return places;
}
