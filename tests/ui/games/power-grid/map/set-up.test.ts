import { mapFileOf } from '../../../../../src/games/power-grid/map-file';
import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { ALDERMARK } from '../../../../../src/rules/power-grid/aldermark';
import { regionChoices } from '../../../../../src/rules/power-grid/regions';
import { subsetsOf } from '../../../../../src/rules/power-grid/subsets';
import { ownFilesOf } from '../../../../../src/storage/own-files';
import { verdictOn } from '../../../../../src/ui/games/power-grid/map/set-up/region-verdict';
import { gridMap as chinese } from '../../../../../src/ui/games/power-grid/words/map.zh-TW';
import { roadThrough } from '../../../../rules/power-grid/table';

test.each([2, 3, 4, 5, 6])(
  '%i players may start on just the regions that the rules take',
  (seats) => {
    const playable = subsetsOf([...ALDERMARK.regions.keys()]).filter(
      (regions) => verdictOn({ map: ALDERMARK, regions }, seats).playable,
    );
    expect(playable).toEqual([[], ...regionChoices(ALDERMARK, seats)]);
  },
);

test('set-up says why regions are too small, and whom a small map suits', () => {
  const map = roadThrough([8, 7, 6, 5]);
  expect([verdictOn({ map, regions: [1, 2, 3] }, 2), verdictOn({ map, regions: [] }, 5)]).toEqual([
    { playable: false, words: '2 players need 21 cities, and these regions have 18.' },
    { playable: false, words: expect.stringMatching(/for 5 players. It suits 2, 3,? and 4/) },
  ]);
});

test('a map is kept, and a refused one names its fault and changes nothing', async () => {
  const savedMaps = ownFilesOf('power-grid');
  const file = mapFileOf(ALDERMARK);
  await savedMaps.write(await savedMaps.admit(file, 1));
  const torn = { ...file, links: file.links.slice(3) };
  await expect(savedMaps.admit(torn, 2)).rejects.toThrow(/no links lead .*Gullhaven/);
  expect(await savedMaps.list()).toMatchObject([{ content: ALDERMARK }]);
});

test('every place in Aldermark has a Chinese name of its own, and other names stay as written', () => {
  const { place } = chinese;
  const english = [
    ALDERMARK.name,
    ...ALDERMARK.regions,
    ...ALDERMARK.cities.map(({ name }) => name),
  ];
  expect(english.map(place).filter((name) => /[a-z]/i.test(name))).toEqual([]);
  expect(new Set(english.map(place)).size).toBe(english.length);
  expect(['Taipei', 'constructor'].map(place)).toEqual(['Taipei', 'constructor']);
});
