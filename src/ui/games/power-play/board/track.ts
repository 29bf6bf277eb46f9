import { MOST_INFLUENCE } from '../../../../rules/power-play/locations';

interface Marker {
  readonly space: number;
}

/**
 * An influence track on which no marker hides another. A space is as wide as the markers on it, and the
 * empty ones share what is left, so a marker's place is the count of each that comes before it.
 */
export function trackOf<Each extends Marker>(markers: readonly Each[]) {
  const crowds = Array.from(
    { length: MOST_INFLUENCE },
    (_, index) => markers.filter(({ space }) => space === index + 1).length,
  );
  const emptyBefore = (space: number) => crowds.slice(0, space).filter((crowd) => !crowd).length;
  const inOrder = markers.toSorted((a, b) => a.space - b.space);
  return {
    crowds,
    placed: markers.map((marker) => ({
      ...marker,
      markersBefore: inOrder.indexOf(marker),
      shareBefore: emptyBefore(marker.space) / emptyBefore(MOST_INFLUENCE),
    })),
  };
}
