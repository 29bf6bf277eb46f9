import { expect, test } from 'vitest';
import { viewOf } from '../../../../../src/rules/power-grid/view';
import { describeCity } from '../../../../../src/ui/games/power-grid/map/describe-city';
import { housesOf } from '../../../../../src/ui/games/power-grid/map/houses';
import { cheapestOf, offersTo } from '../../../../../src/ui/games/power-grid/map/offers';
import { nameSeats } from '../../../../../src/ui/kit/seats';
import { tableAt } from '../../../../rules/power-grid/table';

/** The last seat builds first. It has 40 and city 3, and its rivals have cities 4, 9 and 8. */
const building = (changes = {}) =>
  tableAt('building', {
    players: [{ cities: [4] }, { cities: [9, 8] }, { cities: [3], money: 40 }],
    ...changes,
  });

test('a city is priced with its route, or says why it cannot be had', () => {
  const offers = offersTo(viewOf(building().state, 2), 2, []);
  expect(offers.get(5)).toEqual({ kind: 'open', price: 14, links: 4, route: [3, 4, 5] });
  expect(cheapestOf(offers)).toBe(2);
  expect([3, 4, 18, 19, 21].map((city) => offers.get(city)?.kind)).toEqual([
    'own',
    'full',
    'open',
    'dear',
    undefined,
  ]);
});

test('a plan shortens the routes after it, and spends what the rules then charge', () => {
  const table = building({ step: 2 });
  const offers = offersTo(viewOf(table.state, 2), 2, [4, 5]);
  expect(offers.get(6)).toEqual({ kind: 'dear', price: 12, links: 2, route: [5, 6] });
  for (const city of [4, 5]) table.play(2, 'build', { city });
  expect([offers.get(4), offers.get(5)]).toMatchObject(
    table.events.map(({ paid }) => ({ kind: 'planned', price: paid })),
  );
});

test('hidden money makes no city too dear', () => {
  expect(offersTo(viewOf(building().state, null), 2, []).get(19).kind).toBe('open');
});

test('as many houses are lit as their seat powered', () => {
  const view = viewOf(building().state, 2);
  expect([4, 9, 8].map((city) => housesOf(view, city, [0, 1, 0]))).toEqual([
    [{ seat: 0, lit: false }],
    [{ seat: 1, lit: true }],
    [{ seat: 1, lit: false }],
  ]);
});

test('a screen reader hears the price, the route, the houses and the links that are in play', () => {
  const view = viewOf(building({ step: 2 }).state, 2);
  const seats = nameSeats(['Ann', 'Bo', 'Cy'].map((name) => ({ player: 'human', name })));
  const offers = offersTo(view, 2, []);
  const heard = (city) =>
    describeCity(view.land, seats, {
      city,
      houses: housesOf(view, city, [1, 0, 0]),
      offer: offers.get(city),
    }).long;
  expect(heard(4)).toBe(
    '4. Costs 17: 15 for the house and 2 from 3. Houses: Ann (powered). In A, with links to 3 for 2 and 5 for 2.',
  );
  expect(heard(20)).toMatch(/In C, with links to 19 for 2\.$/);
});
