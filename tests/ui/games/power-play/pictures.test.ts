import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { DESIGNS } from '../../../../src/rules/power-play/cards';
import { LOCATION_ABILITIES } from '../../../../src/rules/power-play/locations';
import { cardPicture, locationPicture } from '../../../../src/ui/games/power-play/cards/pictures';

test.each([
  ['cards', Object.keys(DESIGNS), cardPicture],
  ['locations', Object.keys(LOCATION_ABILITIES), locationPicture],
])('each of the %s has a picture of its own, and none is left over', (folder, ids, pictureOf) => {
  const path = `src/ui/games/power-play/art/${folder}`;
  const files = ids.map((id) => basename(pictureOf(id)).split('?')[0]);
  expect(files.toSorted()).toEqual(readdirSync(path).toSorted());
  expect(new Set(files.map((file) => readFileSync(`${path}/${file}`, 'utf8'))).size).toBe(
    ids.length,
  );
});
