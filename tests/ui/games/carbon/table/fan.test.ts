import { expect, test } from 'vitest';
import { fanOut } from '../../../../../src/ui/games/carbon/table/fan';

const PHONE = { width: 374, height: 144 };
const DESKTOP = { width: 880, height: 176 };
const rowsOf = ({ spots }) => new Set(spots.map(({ top }) => top)).size;

test('ten cards lie in one row on a desktop, and in two on a phone', () => {
  expect(rowsOf(fanOut(10, DESKTOP))).toBe(1);
  expect(rowsOf(fanOut(10, PHONE))).toBe(2);
});

test.each([PHONE, DESKTOP])('up to 16 cards each show a finger’s width in %o', (room) => {
  for (let cards = 1; cards <= 16; cards++) {
    const { cardWidth, spots } = fanOut(cards, room);
    expect(spots).toHaveLength(cards);
    spots.forEach(({ left, top }, card) => {
      expect(Math.min(left, top)).toBeGreaterThan(-0.01);
      expect(left + cardWidth).toBeLessThan(room.width + 0.01);
      expect(top + (cardWidth * 7) / 5).toBeLessThan(room.height + 0.01);
      for (const over of spots.slice(card + 1)) {
        expect(Math.max(over.left - left, over.top - top)).toBeGreaterThan(43.99);
      }
    });
  }
});
