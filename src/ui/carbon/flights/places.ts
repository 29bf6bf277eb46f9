import type { EnergySource } from '../../../rules/carbon/cards';
import type { Seat } from '../../../rules/core/contract';

/** The values of `data-place`: the spots on the table that cards fly between. */
export const PLACES = {
  card: (id: string) => `card ${id}`,
  seat: (seat: Seat) => `seat ${seat}`,
  hand: (seat: Seat) => `hand ${seat}`,
  plants: (seat: Seat, source: EnergySource) => `plants ${seat} ${source}`,
  cube: (cube: number) => `cube ${cube}`,
  energy: 'energy',
  deck: 'deck',
  discards: 'discards',
  cityDeck: 'city deck',
  events: 'events',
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
