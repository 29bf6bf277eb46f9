import { expect, test } from 'vitest';
import { layoutFor } from '../../../src/ui/kit/table/layout';

test.each([
  [1280, 630, 'landscape'],
  [1024, 768, 'landscape'],
  [768, 1024, 'portrait'],
])('a table of %i by %i shows every board at once', (width, height, orientation) => {
  expect(layoutFor({ width, height }, 16)).toEqual({
    orientation,
    compact: false,
    unit: 16,
    cramped: false,
  });
});

test('doubled text puts a tablet’s boards behind tabs, and stays doubled', () => {
  expect(layoutFor({ width: 1024, height: 768 }, 32)).toMatchObject({ compact: true, unit: 32 });
});

test.each([
  [390, 844, 32],
  [844, 390, 32],
  [390, 844, 24],
  // A page zoomed to 200%.
  [195, 422, 16],
  [422, 195, 16],
])('a table of %i by %i keeps text of %i px, and scrolls', (width, height, unit) => {
  expect(layoutFor({ width, height }, unit)).toMatchObject({ compact: true, unit, cramped: true });
});

test.each([
  [390, 844, 16, 16],
  [844, 286, 16, 13],
  [390, 844, 20, 19.5],
])('a table of %i by %i fits text of %i px at %f, and stays still', (width, height, rem, unit) => {
  expect(layoutFor({ width, height }, rem)).toMatchObject({ unit, cramped: false });
});
