import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { PLANTS } from '../../../../src/rules/power-grid/plants';
import { pictureOf } from '../../../../src/ui/games/power-grid/pictures';

const fileOf = (plant) => basename(pictureOf(plant)).split('?')[0];

test('every plant has a picture, and every picture a plant', () => {
  const files = readdirSync('src/ui/games/power-grid/art/plants');
  expect(new Set(PLANTS.map(fileOf))).toEqual(new Set(files));
});

test('a plant that burns fuel is pictured with that fuel', () => {
  for (const plant of PLANTS.filter(({ burns }) => burns > 0)) {
    expect(fileOf(plant)).toContain(plant.kind);
  }
});
