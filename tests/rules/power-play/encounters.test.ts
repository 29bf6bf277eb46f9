import { expect, test } from 'vitest';
import { FIELDS, MARKET, stage } from './table';

/** The most agents are at the market, the most power in the fields, and none at the pond. */
const meet = (kind, setting = {}) =>
  stage({
    encounters: [kind],
    board: {
      [MARKET]: ['apprentice', 'surveyor', 'ash-walker'],
      [FIELDS]: ['bucket-truck', 'rod-bearer'],
      switchyard: ['wash-crew'],
    },
    influence: { [MARKET]: [1, 0], switchyard: [3, 1] },
    radiation: { 'cooling-pond': 2 },
    ...setting,
  }).through('encounter');

test.each([
  ['feral-dogs', 'cooling-pond', 2],
  ['arc-hound', MARKET, 3],
  ['rogue-drone', FIELDS, 4],
  ['cinder-bear', 'switchyard', 5],
  ['cable-worm', 'cooling-pond', 3],
  ['rat-king', FIELDS, 2],
  ['rust-moths', 'switchyard', 1],
  ['pylon-spider', FIELDS, 3],
])('%s: goes to %s with power %i', (kind, location, power) => {
  const table = meet(kind);
  expect([table.at(location).at(-1), table.power(kind)]).toEqual([kind, power]);
});

test('cable-worm: irradiates', () => {
  expect(meet('cable-worm').location('cooling-pond').radiation).toBe(3);
});

test('rat-king: breeds at the end of a round', () => {
  expect(meet('rat-king').through('effects').at(FIELDS).slice(2)).toEqual(['rat-king', 'rat']);
});

test('rust-moths: undermine at the end of a round', () => {
  expect(meet('rust-moths').through('effects').location('switchyard').influence).toEqual([2, 1]);
});

test('pylon-spider: adjacent agents lose 1 power', () => {
  expect(meet('pylon-spider').events('boosted')).toMatchObject([
    { card: { kind: 'wash-crew' }, power: -1 },
  ]);
});

test('hot-wind: irradiates the most crowded location', () => {
  expect(meet('hot-wind').events('radiation-changed')).toMatchObject([{ location: MARKET, to: 1 }]);
});

test('clean-rain: cleanses everywhere', () => {
  const { locations } = meet('clean-rain', { radiation: { 'cooling-pond': 2, [FIELDS]: 1 } }).state;
  expect(locations.map(({ radiation }) => radiation)).toEqual([0, 0, 0, 0]);
});

test('rat-swarm: a rat of power 1 wherever there is room', () => {
  const table = meet('rat-swarm', { board: { [MARKET]: Array(4).fill('ash-walker') } });
  expect([
    new Set(table.events('deployed').map(({ card }) => card.id)).size,
    table.power('rat'),
  ]).toEqual([3, 1]);
});

test('relief-convoy: a point for whoever is last alone', () => {
  expect(
    [
      [4, 2],
      [2, 2],
    ].map((points) => meet('relief-convoy', { points }).points()),
  ).toEqual([
    [4, 3],
    [2, 2],
  ]);
});

test('bread-riot: undermines where there is most influence', () => {
  expect(meet('bread-riot').location('switchyard').influence).toEqual([2, 1]);
});

test('looters: whoever is first alone discards', () => {
  const left = (points) =>
    meet('looters', { points, hands: [['foreman'], ['basker']] }).view().handSizes;
  expect([left([1, 3]), left([3, 3])]).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test('ground-fault: kills the weak where there is most power', () => {
  expect(meet('ground-fault').events('killed')).toMatchObject([{ card: { kind: 'rod-bearer' } }]);
});

test('dust-storm: the weak retreat from the most crowded location', () => {
  const table = meet('dust-storm');
  expect([table.at(MARKET), table.hand(0)]).toEqual([['ash-walker'], ['apprentice', 'surveyor']]);
});

test('cold-snap: kills every creature', () => {
  const table = meet('cold-snap', {
    board: { [MARKET]: ['rat', 'apprentice'], [FIELDS]: ['cinder-bear'] },
  });
  expect([table.at(MARKET), table.at(FIELDS)]).toEqual([['apprentice'], []]);
});

test('stray-current: the weak gain 1 power', () => {
  const table = meet('stray-current');
  expect(['apprentice', 'surveyor', 'ash-walker'].map(table.power)).toEqual([2, 3, 3]);
});

test('scrap-market: a discard draws a card', () => {
  const table = stage({
    hands: [['lockout', 'foreman']],
    decks: [['surveyor']],
    influence: { [MARKET]: [1, 0] },
  });
  expect(table.use(MARKET).choose('lockout').hand(0)).toEqual(['foreman', 'surveyor']);
});

test('ashfields: one’s agent there moves to an adjacent location with room', () => {
  const table = stage({
    hands: [['foreman']],
    board: { [FIELDS]: ['surveyor'], switchyard: Array(4).fill('rat') },
    influence: { [FIELDS]: [1, 0] },
  });
  expect(table.use(FIELDS).at('cooling-pond')).toEqual(['surveyor']);
});
