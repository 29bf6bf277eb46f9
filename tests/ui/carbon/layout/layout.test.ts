import { expect, test } from 'vitest';
import { layoutFor } from '../../../../src/ui/carbon/layout/layout';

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

test('a phone takes as much of doubled text as fits', () => {
  expect(layoutFor({ width: 390, height: 844 }, 16).unit).toBe(16);
  expect(layoutFor({ width: 390, height: 844 }, 32)).toMatchObject({ unit: 19.5, cramped: true });
});
