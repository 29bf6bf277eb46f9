import { expect, test } from 'vitest';
import { audienceFor } from '../../src/store/audience';

const tableOf = (...players) => ({ seats: players.map((player) => ({ player })) });
const SHARED = tableOf('human', 'human', 'regular');

const deciding = (by, moves = []) => ({
  pending: [{ by, private: true }],
  towerAction: null,
  moves,
});
const stacking = (seat, next) => ({ ...deciding(next), towerAction: { type: 'stack', seat } });

const seenBy = (viewer) => ({ viewer, inPublic: null, curtainFor: null, carriesOn: false });
const curtainFor = (seat, carriesOn = false) => ({ ...seenBy(null), curtainFor: seat, carriesOn });

test('with one person, their view is shown whoever decides', () => {
  const solo = tableOf('regular', 'human');
  expect(audienceFor(solo, null, deciding(0))).toEqual(seenBy(1));
  expect(audienceFor(solo, null, deciding(1))).toEqual(seenBy(1));
});

test('with no people, the onlooker’s view is shown', () => {
  expect(audienceFor(tableOf('regular', 'novice'), null, deciding(0))).toEqual(seenBy(null));
});

test('a curtain comes before a person who does not hold the screen', () => {
  expect(audienceFor(SHARED, 0, deciding(1))).toEqual(curtainFor(1));
  expect(audienceFor(SHARED, null, deciding(0))).toEqual(curtainFor(0));
  expect(audienceFor(SHARED, 1, deciding(1))).toEqual(seenBy(1));
});

test('with several people, no hand is shown while a bot decides or once the game is over', () => {
  expect(audienceFor(SHARED, 1, deciding(2))).toEqual(seenBy(null));
  expect(audienceFor(SHARED, 1, { ...deciding(0), pending: [] })).toEqual(seenBy(null));
});

test('stacking is public, and the curtain waits until a collapse has been watched', () => {
  expect(audienceFor(SHARED, 0, stacking(0, 'tower'))).toEqual(seenBy(null));
  expect(audienceFor(SHARED, 0, stacking(2, 1))).toEqual(seenBy(null));
});

test('whoever has just stacked asks for their cards again, and nothing is handed over', () => {
  const moves = [
    { type: 'stack', seat: 0 },
    { type: 'bump', seat: 1 },
  ];
  expect(audienceFor(SHARED, null, deciding(0, moves))).toEqual(curtainFor(0, true));
  expect(audienceFor(SHARED, null, deciding(1, moves))).toEqual(curtainFor(1));
});

test('a decision that is not private gets no curtain, and uncovers nobody’s view', () => {
  const open = (by) => ({ ...deciding(by), pending: [{ by, private: false }] });
  expect(audienceFor(SHARED, null, open(1))).toEqual({ ...seenBy(null), inPublic: 1 });
  expect(audienceFor(SHARED, 0, open(1))).toEqual({ ...seenBy(null), inPublic: 1 });
  expect(audienceFor(SHARED, 1, open(1))).toEqual(seenBy(1));
  expect(audienceFor(SHARED, 1, open(2))).toEqual(seenBy(null));
});

test('with open hands there is no curtain, and a bot’s cards stay hidden', () => {
  const open = { ...SHARED, openHands: true };
  expect(audienceFor(open, null, deciding(1))).toEqual(seenBy(1));
  expect(audienceFor(open, null, stacking(0, 'tower'))).toEqual(seenBy(0));
  expect(audienceFor(open, null, deciding(2))).toEqual(seenBy(null));
});
