import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_INFLUENCE } from '../../../../src/rules/power-play/locations';
import { trackOf } from '../../../../src/ui/games/power-play/board/Standing';

test('markers stand in the order of their spaces, each in a place of its own', () => {
  const marker = fc.record({ space: fc.integer({ min: 1, max: MOST_INFLUENCE }) });
  fc.assert(
    fc.property(fc.array(marker, { maxLength: 8 }), (markers) => {
      const { crowds, placed } = trackOf(markers);
      // Drawn with markers and empty spaces one unit wide.
      const units = crowds.flatMap((crowd, index) => Array(crowd || 1).fill(index + 1));
      const empty = units.length - markers.length;
      const places = placed.map((one) => Math.round(one.markersBefore + one.shareBefore * empty));
      expect(new Set(places).size).toBe(markers.length);
      expect(places.map((place) => units[place])).toEqual(markers.map(({ space }) => space));
    }),
    { seed: 1 },
  );
});
