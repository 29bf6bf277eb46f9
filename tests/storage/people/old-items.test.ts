// What the first release stored is upgraded as the people's stores load.

import { beforeEach, expect, test, vi } from 'vitest';
import released from '../../fixtures/browser-storage-v1.json';
import { emptyBrowser, refuse } from '../browser';

let items;
beforeEach(async () => {
  items = await emptyBrowser();
});

async function visit() {
  vi.resetModules();
  const { seating } = await import('../../../src/storage/people/seating');
  const { household } = await import('../../../src/storage/people/stores');
  return { people: household.getState().people, seats: seating.getState() };
}

function fillAsReleased() {
  for (const [key, text] of Object.entries(released.localStorage)) items.set(key, text);
}

const oldItems = () => [...items.keys()].filter((key) => /handicaps|last-table/.test(key));

test('the released items become a person in her seat, and are removed', async () => {
  fillAsReleased();
  const first = await visit();
  expect(first).toMatchObject({
    people: [{ name: 'Ada', help: { handicap: 'fair', hand: 'regular' } }],
    seats: [{ person: first.people[0].id }, { player: 'expert' }],
  });
  expect(oldItems()).toEqual([]);
  expect(await visit()).toEqual(first);
});

test('they stay until storage has room for what replaces them', async () => {
  fillAsReleased();
  const refusal = refuse(localStorage, 'setItem');
  const first = await visit();
  expect([first.people.length, oldItems().length]).toEqual([1, 2]);
  refusal.mockRestore();
  expect(await visit()).toEqual(first);
  expect(oldItems()).toEqual([]);
});

test('each name becomes one person, a nameless seat keeps its help, and damage costs no other', async () => {
  const seat = (player, name, handicap) => ({ player, name, help: { handicap, name, hand: null } });
  const seats = [
    seat('human', 'Bo ', 'none'),
    seat('human', '', 'strong'),
    seat('human', 'BO', 'none'),
    seat('novice', 'Robbie', 'none'),
  ];
  const handicaps = [
    { name: 1 },
    { name: 'bo', handicap: 'light' },
    { name: '美玲', handicap: 'fair' },
  ];
  items.set('carbon-tower:last-table', JSON.stringify({ version: 1, seats }));
  items.set('carbon-tower:handicaps', JSON.stringify(handicaps));
  const after = await visit();
  expect(after.people).toMatchObject([
    { name: 'Bo', help: { handicap: 'light' }, look: { colour: 'coral' } },
    { name: '美玲', help: { handicap: 'fair' }, look: { colour: 'sky' } },
  ]);
  expect(after.seats.map(({ person }) => person)).toEqual([after.people[0].id, ...Array(3)]);
  expect(after.seats).toMatchObject([
    {},
    { help: { handicap: 'strong' } },
    { name: 'BO' },
    { name: 'Robbie' },
  ]);
});
