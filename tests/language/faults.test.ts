import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { parseJsonText } from '../../src/files/json-text';
import { parseGameLink } from '../../src/files/link';
import { checkPreset } from '../../src/files/preset-file';
import { parsePresetCode } from '../../src/files/preset-link';
import { checkSave } from '../../src/files/save';
import { checkMap } from '../../src/games/power-grid/map-file';
import { checkDeck } from '../decks';

vi.mock('../../src/language/page-language', () => ({ LANGUAGE: 'zh-TW' }));

/** Chinese, with nothing that reads as English. Keys and quoted values stay as the file has them. */
const isChinese = (fault) =>
  /\p{Script=Han}/u.test(fault) &&
  !/[a-z] +[a-z]|[:;] /i.test(fault.replaceAll(/"[^"]*("|\.\.\.)|x, y/g, ''));

const faultOf = (read) =>
  Promise.resolve()
    .then(read)
    .then(
      () => null,
      (error) => error.message,
    );

/** Every key of every object, but only the first entry of a list. */
function* placesIn(container) {
  for (const key of Array.isArray(container) ? [0] : Object.keys(container)) {
    if (!(key in container)) continue;
    yield [container, key];
    if (typeof container[key] === 'object' && container[key]) yield* placesIn(container[key]);
  }
}

test.each([
  ['preset-v1.json', checkPreset],
  ['deck-v1.json', checkDeck],
  ['deck-v2.json', checkDeck],
  ['map-v1.json', checkMap],
  ['save-v1.json', checkSave],
])('whatever is wrong in %s is said in Chinese', async (fixture, check) => {
  const file = JSON.parse(readFileSync(`tests/fixtures/${fixture}`, 'utf8'));
  const faults = new Set();
  for (const [parent, key] of placesIn(file)) {
    const good = parent[key];
    for (const bad of [undefined, 99_999, '', []]) {
      parent[key] = bad;
      faults.add(await faultOf(() => check(JSON.parse(JSON.stringify(file)))));
    }
    parent[key] = good;
  }
  faults.delete(null);
  expect(faults.size).toBeGreaterThan(20);
  expect([...faults].filter((fault) => !isChinese(fault))).toEqual([]);
});

test.each(['', '{"a": 1 "b": 2}', '{"a": [1,', '{"a": 1, "a": 2}', '{a: 1}', '['.repeat(99)])(
  'the text %j is refused in Chinese',
  async (text) => expect(await faultOf(() => parseJsonText(text))).toSatisfy(isChinese),
);

test.each([
  'game=chess',
  'game=power-on&seats=human',
  'game=power-on&sead=1',
  'game=power-on&seed=1&seed=2',
  'game=power-on&seed=x',
  'game=power-on&factions=any',
  'game=power-play&factions=any',
])('the link %s is refused in Chinese', async (query) => {
  expect(await faultOf(() => parseGameLink(new URLSearchParams(query)))).toSatisfy(isChinese);
});

test('a fault keeps its place, and the value that was found there', async () => {
  expect(await faultOf(() => checkPreset({ kind: 'preset', version: 1, name: 7 }))).toBe(
    'name：必須是以引號括住的文字，而不是 7',
  );
  expect(await faultOf(() => parsePresetCode('1.W'))).toSatisfy(isChinese);
  expect(await faultOf(() => parsePresetCode('2.W'))).toSatisfy(isChinese);
});
