import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { saveOf } from '../../src/files/save';
import { CATALOGUE } from '../../src/games/catalogue';
import { stackByOdds } from '../../src/match/engine/by-odds';
import { createMatch } from '../../src/match/engine/match';
import { towerSettingsOf } from '../../src/match/engine/opening';
import { playOut } from '../../src/match/engine/play-out';
import { seatFor } from '../../src/match/seat';
import { PRESETS } from '../../src/physics/presets';
import { weakestJoint } from '../../src/physics/statics';
import { dailyOfSave, dailySaveId, dayAfter, dayOf } from '../../src/solo/daily';
import { parOf } from '../../src/solo/daily-par';
import { dailySetup } from '../../src/solo/daily-setups';
import { TWISTS } from '../../src/solo/daily-twists';
import { openMatch } from '../../src/storage/saves/open-match';
import { deleteSave, newSaveId, writeSave } from '../../src/storage/saves/saved-games';

const YEAR = Array.from({ length: 365 }, (_, day) => dayAfter('2026-01-01', day));
const setupsOf = (kind) => YEAR.map((day) => dailySetup({ kind, day }));

const recordOf = ({ match }) => JSON.stringify(match.store.getState().state);

test('the day is the device’s own, from midnight to midnight', () => {
  expect(dayOf(new Date(2026, 2, 9, 0, 0, 1))).toBe('2026-03-09');
  expect(dayOf(new Date(2026, 2, 9, 23, 59, 59))).toBe('2026-03-09');
});

test('the two games take turns, and no two days of a year share a deal', () => {
  const year = setupsOf('game');
  expect(new Set(year.map(({ seed }) => seed)).size).toBe(365);
  expect(year.filter(({ game }, day) => game === year[day - 1]?.game)).toEqual([]);
});

test('a day’s game is dealt alike on a device that has never seen it', async () => {
  const first = await openMatch({ from: 'daily', kind: 'game', day: '2026-03-09' });
  await deleteSave(first.save.id);
  expect(recordOf(await openMatch({ from: 'daily', kind: 'game', day: '2026-03-09' }))).toBe(
    recordOf(first),
  );
});

test('an unfinished daily game is carried on', async () => {
  const { save, match } = await openMatch({ from: 'daily', kind: 'game', day: '2026-03-10' });
  const [{ by }] = match.store.getState().pending;
  match.play(match.rules.moves(match.view(by))[0]);
  await save.write(match);
  const again = await openMatch({ from: 'daily', kind: 'game', day: '2026-03-10' });
  expect(again.match.store.getState().moves).toHaveLength(1);
});

test('a daily game of the first release is carried on without a twist', async () => {
  const seats = [seatFor('human'), seatFor('regular')];
  const setup = { game: 'power-on', seats, preset: PRESETS.standard, seed: 5 };
  const released = createMatch(await CATALOGUE[setup.game].load(), setup);
  await writeSave('daily-2026-03-11', { save: saveOf(released) }, () => true);
  const opened = await openMatch({ from: 'daily', kind: 'game', day: '2026-03-11' });
  expect(saveOf(opened.match)).toEqual(saveOf(released));
});

test('a daily that is begun after its day is noted as late, and today’s is not', async () => {
  const noteOn = async (day) =>
    (await openMatch({ from: 'daily', kind: 'tower', day })).match.setup.choices.daily;
  expect(await noteOn('1999-12-31')).toEqual({ late: true });
  expect(await noteOn('9999-01-01')).toEqual({});
});

test('only a daily’s save has a day', () => {
  for (const kind of ['game', 'tower']) {
    const daily = { kind, day: '2026-03-09' };
    expect(dailyOfSave(dailySaveId(daily))).toEqual(daily);
  }
  for (const id of [newSaveId(), 'daily-2026-02-31', 'daily-2026-03-09~copy']) {
    expect(dailyOfSave(id)).toBeNull();
  }
});

const TWIST_DAYS = YEAR.slice(0, 2 * Object.keys(TWISTS).length).map((day) =>
  dailySetup({ kind: 'game', day }, seatFor('regular')),
);

test('every twist comes to both games in turn', () => {
  const pairs = TWIST_DAYS.map(({ game, choices }) => `${game} ${choices.daily.twist}`);
  expect(new Set(pairs).size).toBe(2 * Object.keys(TWISTS).length);
});

test.each(TWIST_DAYS)('$game with $choices.daily.twist ends by its cities', async (setup) => {
  const match = createMatch(await CATALOGUE[setup.game].load(), setup, undefined, stackByOdds);
  expect((await playOut(match)).ending).toBe('cities');
});

test('every tower of a year is its own, and begins well clear of falling', () => {
  const setups = setupsOf('tower');
  const towers = setups.map(({ choices }) => choices.scenario.tower);
  expect(new Set(towers.map(String)).size).toBe(YEAR.length);
  const margins = setups.map(
    (setup, day) => weakestJoint(towerSettingsOf(setup), towers[day]).margin,
  );
  expect(Math.min(...margins)).toBeGreaterThan(0.15);
});

test('a par is the same each time that it is played for, and differs by the day', async () => {
  const pars = () => Promise.all(YEAR.slice(0, 6).map((day) => parOf({ kind: 'tower', day })));
  const first = await pars();
  expect(await pars()).toEqual(first);
  expect(new Set(first).size).toBeGreaterThan(1);
});
