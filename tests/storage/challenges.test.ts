import { beforeEach, expect, test } from 'vitest';
import { saveOf } from '../../src/files/save';
import { InputError } from '../../src/input/input-error';
import { finishTowerAction } from '../../src/match/engine/play-out';
import { seatFor } from '../../src/match/seat';
import { challengeOfSave } from '../../src/solo/challenges/order';
import { replaceItem } from '../../src/storage/browser-storage';
import { challengeMedals, recordMedals } from '../../src/storage/challenge-medals';
import { rememberSeats } from '../../src/storage/people/seating';
import { openMatch } from '../../src/storage/saves/open-match';
import { listSaves } from '../../src/storage/saves/saved-games';
import { emptyBrowser, movesOf, refuse } from './browser';

const ASSISTED = { ...seatFor('human'), hand: 'regular' };
const open = (player = ASSISTED) => openMatch({ from: 'challenge', id: 'leaning-tower', player });

async function place({ match, save }, mending) {
  match.choosePlacing({ mending });
  finishTowerAction(match);
  await save.write(match);
}

beforeEach(async () => {
  await emptyBrowser();
  challengeMedals.setState({ medals: {} });
});

test('opening a challenge again carries its attempt on, so a reload takes nothing back', async () => {
  const first = await open();
  await place(first, 1);
  const again = await open();
  expect(movesOf(again)).toHaveLength(1);
  expect(again.match.setup).toEqual(first.match.setup);
});

test('a finished attempt gives way to a new one, in the same save', async () => {
  const first = await open();
  while (!first.match.store.getState().result) await place(first, -1);
  const second = await open();
  expect(movesOf(second)).toEqual([]);
  expect(second.save.status.getState()).toBe('stored');
  expect((await listSaves()).map(({ id }) => challengeOfSave(id))).toEqual(['leaning-tower']);
});

test('a restart gives the attempt up, and keeps the player’s help', async () => {
  const first = await open();
  await place(first, 1);
  const second = await openMatch({ from: 'rematch', setup: first.match.setup });
  expect(movesOf(second)).toEqual([]);
  expect(second.save.id).toBe(first.save.id);
  expect(second.match.setup.seats).toEqual([ASSISTED]);
});

test('an imported copy of an attempt is not the challenge’s save', async () => {
  const file = JSON.parse(JSON.stringify(saveOf((await open()).match)));
  const copy = await openMatch({ from: 'file', save: file });
  expect(challengeOfSave(copy.save.id)).toBeNull();
});

test('a player has the help that they chose for their last game', async () => {
  const help = { hand: 'expert', handicap: 'none', headStart: 0 };
  rememberSeats([{ player: 'human', name: 'Ada', help }], 4);
  const { match } = await openMatch({ from: 'challenge', id: 'smog' });
  expect(match.setup.seats[0].hand).toBe('expert');
});

test('an unknown challenge is refused by name, and stores nothing', async () => {
  const opening = openMatch({ from: 'challenge', id: 'fog' });
  await expect(opening).rejects.toThrow(InputError);
  await expect(opening).rejects.toThrow(/"challenge".*"fog"/);
  expect(await listSaves()).toEqual([]);
});

test('a worse attempt takes no medal away', () => {
  for (const won of [2, 1, 0]) expect(recordMedals('smog', won)).toBe(true);
  expect(challengeMedals.getState().medals).toEqual({ smog: 2 });
});

test('a medal that storage refuses is reported, and holds for the visit', () => {
  refuse(localStorage, 'setItem');
  expect(recordMedals('smog', 1)).toBe(false);
  expect(challengeMedals.getState().medals).toEqual({ smog: 1 });
});

test('one damaged entry costs no other', () => {
  replaceItem('challenges', { medals: { smog: 9, 'no-coal': 2 } });
  expect(challengeMedals.getState().medals).toEqual({ smog: 0, 'no-coal': 2 });
});
