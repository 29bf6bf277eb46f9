import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BACKUP_LISTS, checkBackup, contentsOf, writeBackup } from '../../src/files/backup';
import { readJsonFile } from '../../src/files/json-text';

const FIXTURE = readFileSync('tests/fixtures/backup-v1.json', 'utf8');
const SEEDED = { seed: 1, numRuns: 40 };

const read = (text, encoding = 'utf8') => readJsonFile(Buffer.from(text, encoding), checkBackup);
const nested = (depth) => (depth === 0 ? 1 : [nested(depth - 1)]);
const asJson = (value) => JSON.parse(JSON.stringify(value));

const backupsOf = (value) => {
  const entry = fc.record({ id: fc.string({ unit: 'binary' }), value });
  const list = fc.uniqueArray(entry, { selector: ({ id }) => id, maxLength: 3 });
  return fc.record({
    madeAt: fc.integer({ min: 0, max: 4e12 }).map((time) => new Date(time).toISOString()),
    ...Object.fromEntries(BACKUP_LISTS.map((name) => [name, list])),
  });
};
const JSON_VALUE = fc.oneof(
  fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 }),
  fc.constantFrom(nested(28), '\ud800', '\u2028', JSON.parse('{"__proto__":1}')),
);
const countOf = (backup) => BACKUP_LISTS.flatMap((list) => backup[list]).length;

test('a backup that is written reads back the same', () =>
  fc.assert(
    fc.asyncProperty(backupsOf(JSON_VALUE), async (backup) => {
      const { text, leftOut } = writeBackup(backup);
      expect(leftOut).toBe(0);
      expect(await read(text)).toEqual(asJson(backup));
    }),
    SEEDED,
  ));

test('whatever storage holds, the file keeps to its limit, reads, and counts what it left out', () => {
  const circle = {};
  circle.self = circle;
  const stored = fc.oneof(
    fc.anything({
      withBigInt: true,
      withMap: true,
      withDate: true,
      withTypedArray: true,
      maxDepth: 2,
    }),
    fc.constantFrom(circle, nested(29), '塔'.repeat(200)),
  );
  return fc.assert(
    fc.asyncProperty(
      backupsOf(stored),
      fc.integer({ min: 300, max: 3000 }),
      async (backup, limit) => {
        const { text, leftOut } = writeBackup(backup, limit);
        expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
        expect(countOf(await read(text)) + leftOut).toBe(countOf(backup));
      },
    ),
    SEEDED,
  );
});

test('a backup of version 1 says what it holds', async () => {
  expect(contentsOf(await read(FIXTURE))).toEqual({
    saves: 2,
    results: 1,
    bests: 2,
    presets: 1,
    decks: 1,
    maps: 1,
    people: 0,
    standings: 0,
    handicaps: 1,
    guides: 1,
    choices: 6,
  });
});

test('a backup that an editor has indented, sorted and saved as UTF-16 reads the same', async () => {
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).toReversed()) : value;
  const text = JSON.stringify(JSON.parse(FIXTURE), reversed, 2).replaceAll('\n', '\r\n');
  expect(await read(`\ufeff${text}`, 'utf16le')).toEqual(await read(FIXTURE));
});

test.each([
  ['cut off', (text) => text.slice(0, -500), /the file is cut off/],
  [
    'changed in one figure',
    (text) => text.replace('"height":15', '"height":16'),
    /^bests\[1\]: has been changed or damaged.*line 16/,
  ],
  [
    'given an entry twice',
    (text) => text.replace(/\n\{"id":"language".*/, '$&$&'),
    /^choices\[2\]\.id: another entry/,
  ],
  ['without a list', (text) => text.replace(/"maps": \[\n.*\n\],/, ''), /^maps: is missing/],
  ['undated', (text) => text.replace('2026-12-30T', 'Sunday '), /^madeAt: must be/],
  [
    'from a later release',
    (text) => text.replace('"version": 1', '"version": 3'),
    /from a newer Carbon Tower/,
  ],
])('a backup that is %s is refused with its cause', async (_, damage, cause) => {
  await expect(read(damage(FIXTURE.replaceAll('\r\n', '\n')))).rejects.toThrow(cause);
});
