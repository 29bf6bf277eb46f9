import { expect, test } from 'vitest';
import { parseGameLink } from '../../src/files/link';
import { seatFor } from '../../src/match/seat';

const read = (query) => parseGameLink(new URLSearchParams(query));

test('a link gives the game, the seats, the preset and the seed', () => {
  expect(read('game=power-failure&seats=human,expert,random&preset=harder&seed=7')).toEqual({
    game: 'power-failure',
    seats: ['human', 'expert', 'random'].map((player) => seatFor(player)),
    preset: 'harder',
    seed: 7,
  });
});

test('only the game is needed, and what a mailer adds to a link is ignored', () => {
  expect(read('game=power-failure&utm_source=mail')).toMatchObject({
    seats: [seatFor('human'), seatFor('regular')],
    preset: 'standard',
    seed: null,
  });
  expect(read('seed=7')).toBeNull();
});

test('a seat may name a style, a hand or both, in either order', () => {
  const seats = 'casual:Coal,novice:expert-hand,expert:novice-hand:traps';
  expect(read(`game=power-on&seats=${seats}`).seats).toEqual([
    { ...seatFor('casual'), style: 'coal' },
    { ...seatFor('novice'), hand: 'expert' },
    { ...seatFor('expert'), hand: 'novice', style: 'traps' },
  ]);
});

test('a link to Power Play may name each seat’s faction, or leave it to lot', () => {
  expect(read('game=power-play&factions=any,magpies').choices).toEqual({
    factions: [null, 'magpies'],
  });
});

test.each([
  ['quick', { quick: true }],
  ['quick=1&headStart=2,0', { quick: true, headStart: [2, 0] }],
  ['quick=false', { quick: false }],
])('a link to a tower game may say %s', (query, choices) => {
  expect(read(`game=power-on&${query}`).choices).toEqual(choices);
});

test.each([
  ['power-on&quick=maybe', /"quick".*"maybe" is unknown/],
  ['power-on&headStart=4,0', /"headStart".*from 0 to 3/],
  ['power-on&headStart=1', /each of the 2 seats/],
  ['reactor-99&quick', /reactor-99 has no quick/],
])('the variant in %s is refused', (query, message) => {
  expect(() => read(`game=${query}`)).toThrow(message);
});

test.each([
  ['game=power-play&factions=magpies', 'each of the 2 seats needs its own, or "any"'],
  ['game=power-play&factions=magpies,magpies', 'each of the 2 seats needs its own'],
  ['game=power-play&factions=crows,any', '"crows" is unknown; use linemen'],
  ['game=power-grid&factions=any,any', 'power-grid has no factions'],
  ['game=power-play&faction=any,any', 'did you mean "factions"?'],
  ['game=chess', 'The link\'s "game": "chess" is unknown'],
  ['game=power-failure&seats=human', 'needs 2 to 4 seats, not 1'],
  ['game=power-grid&seats=human,Casual', 'power-grid has no casual bot; use random, novice'],
  ['game=power-failure&seats=human,wizard', '"wizard" is unknown; use human, random'],
  ['game=power-on&seats=human,regular:cole', '"cole" is unknown; use coal, green'],
  ['game=power-on&seats=human,regular:coal:green', 'names more than one style or hand'],
  ['game=power-on&seats=human:coal,regular', 'a human seat cannot have a style'],
  ['game=power-on&seats=human,random:coal', 'a random seat cannot have a style'],
  ['game=power-grid&seats=human,regular:coal', 'power-grid has no style to choose'],
  ['game=power-failure&sead=7', 'The link\'s "sead": is unknown; did you mean "seed"?'],
  ['game=power-failure&Seats=human,human', 'did you mean "seats"?'],
  ['game=power-failure&seed=7&seed=8', 'The link\'s "seed": is given twice'],
  ['game=power-failure&seed=-1', 'The link\'s "seed": "-1" is not a whole number'],
])('%s is refused by name', (query, message) => {
  expect(() => read(query)).toThrow(message);
});

test('a link that pairs Power On! with a preset for hexagons alone is refused', () => {
  const params = new URLSearchParams('game=power-on&preset=all-upright');
  expect(() => parseGameLink(params)).toThrow('no settings for the cube blocks of power-on');
});
