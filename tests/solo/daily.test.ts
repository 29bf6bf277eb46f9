import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { dailySaveId, dailySetup, dayOf, dayOfSave } from '../../src/solo/daily';
import { openMatch } from '../../src/storage/saves/open-match';
import { deleteSave, newSaveId } from '../../src/storage/saves/saved-games';

const recordOf = ({ match }) => JSON.stringify(match.store.getState().state);

test('the day is the device’s own, from midnight to midnight', () => {
  expect(dayOf(new Date(2026, 2, 9, 0, 0, 1))).toBe('2026-03-09');
  expect(dayOf(new Date(2026, 2, 9, 23, 59, 59))).toBe('2026-03-09');
});

test('the two games take turns, and no two days of a year share a deal', () => {
  const year = Array.from({ length: 365 }, (_, day) =>
    dailySetup(dayOf(new Date(2026, 0, day + 1))),
  );
  expect(new Set(year.map(({ seed }) => seed)).size).toBe(365);
  expect(year.filter(({ game }, day) => game === year[day - 1]?.game)).toEqual([]);
});

test('a day’s challenge is dealt alike on a device that has never seen it', async () => {
  const first = await openMatch({ from: 'daily', day: '2026-03-09' });
  await deleteSave(first.save.id);
  expect(recordOf(await openMatch({ from: 'daily', day: '2026-03-09' }))).toBe(recordOf(first));
});

test('an unfinished challenge is carried on', async () => {
  const { save, match } = await openMatch({ from: 'daily', day: '2026-03-10' });
  const [{ by }] = match.store.getState().pending;
  match.play(match.rules.moves(match.view(by))[0]);
  await save.write(match);
  const again = await openMatch({ from: 'daily', day: '2026-03-10' });
  expect(again.match.store.getState().moves).toHaveLength(1);
});

test('only a daily challenge’s save has a day', () => {
  expect(dayOfSave(dailySaveId('2026-03-09'))).toBe('2026-03-09');
  expect(dayOfSave(newSaveId())).toBeNull();
});
