import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ALDERMARK } from '../../../../../src/rules/power-grid/aldermark';
import { fitted, LEGIBLE } from '../../../../../src/ui/games/power-grid/map/camera';
import { chartOf, frameOf } from '../../../../../src/ui/games/power-grid/map/chart/chart';
import {
  along,
  boxAround,
  boxAt,
  distance,
  distanceToNearest,
  gapToNearest,
} from '../../../../../src/ui/games/power-grid/map/chart/geometry';
import { footprintOf } from '../../../../../src/ui/games/power-grid/map/chart/labels';
import { LEAST_APART, sitesOf } from '../../../../../src/ui/games/power-grid/map/chart/sites';
import { ROAD, roadThrough } from '../../../../rules/power-grid/table';

const closest = (sites) =>
  Math.min(...sites.flatMap((one, id) => sites.slice(0, id).map((other) => distance(one, other))));

/** By the even-odd rule, on the points that a path's curves join. */
function encloses(path, { x, y }) {
  const crossings = path.match(/M[^M]+/g).flatMap((ring) => {
    const corners = ring.match(/[MC][^MC]+/g).map((step) =>
      step
        .match(/-?[\d.]+/g)
        .slice(-2)
        .map(Number),
    );
    return corners.filter(([ax, ay], index) => {
      const [bx, by] = corners.at(index - 1);
      return ay > y !== by > y && x < ax + ((y - ay) / (by - ay)) * (bx - ax);
    });
  });
  return crossings.length % 2 === 1;
}

test('however a file crowds or scatters its cities, they are drawn apart on a sheet of bounded size', () => {
  const coordinate = fc.oneof(fc.integer({ min: -100_000, max: 100_000 }), fc.nat(9));
  const cities = fc.uniqueArray(fc.record({ x: coordinate, y: coordinate }), {
    minLength: 35,
    maxLength: 96,
    selector: ({ x, y }) => `${x} ${y}`,
  });
  fc.assert(
    fc.property(cities, (points) => {
      const sites = sitesOf(points);
      const { width, height } = boxAround(sites);
      expect(closest(sites)).toBeGreaterThanOrEqual(LEAST_APART);
      expect(width * height).toBeLessThan(points.length * 200 ** 2);
    }),
    { seed: 1, numRuns: 15 },
  );
});

const TINY_REGIONS = {
  ...roadThrough([15, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1]),
  name: 'tiny regions',
};

test.each([ALDERMARK, ROAD, TINY_REGIONS])(
  'each city of $name stands ashore and in its own region',
  (map) => {
    const { sites, coast, regions } = chartOf(map);
    expect(sites.filter((site) => !encloses(coast, site))).toEqual([]);
    expect(sites.map((site) => regions.findIndex((outline) => encloses(outline, site)))).toEqual(
      map.cities.map(({ region }) => region),
    );
  },
);

test('each cost on Aldermark lies on its link, and clear of every city and its name', () => {
  const { sites, costs } = chartOf(ALDERMARK);
  const cities = ALDERMARK.cities.flatMap(({ name }, city) => footprintOf(sites[city], name));
  for (const [index, { from, to }] of ALDERMARK.links.entries()) {
    expect(distanceToNearest(costs[index], [[sites[from], sites[to]]])).toBeCloseTo(0);
    expect(gapToNearest(boxAt(costs[index], 16), cities), `${from}-${to}`).toBeGreaterThan(0);
  }
});

test('each region of Aldermark has its name on its own land, clear of every link and city', () => {
  const { sites, regionNames, regions, coast } = chartOf(ALDERMARK);
  const cities = ALDERMARK.cities.flatMap(({ name }, city) => footprintOf(sites[city], name));
  const links = ALDERMARK.links.flatMap(({ from, to }) =>
    Array.from({ length: 50 }, (_, step) => boxAt(along([sites[from], sites[to]], step / 50), 0)),
  );
  for (const [region, { box: name }] of regionNames.entries()) {
    const title = ALDERMARK.regions[region];
    expect(gapToNearest(name, [...cities, ...links]), title).toBeGreaterThan(0);
    for (const share of [0.1, 0.9]) {
      const end = { x: name.x + share * name.width, y: name.y + name.height / 2 };
      expect(encloses(regions[region], end) && encloses(coast, end), title).toBe(true);
    }
  }
});

test('the opening view holds the cities in play, and is closer for fewer regions', () => {
  const box = { width: 700, height: 480 };
  const viewOf = (regions) => fitted(frameOf({ map: ALDERMARK, regions }), box).view;
  const all = viewOf([0, 1, 2, 3, 4, 5]);
  for (const { x, y } of chartOf(ALDERMARK).sites) {
    expect(Math.abs(all.applyX(x) - 350)).toBeLessThan(350 - 22);
    expect(Math.abs(all.applyY(y) - 240)).toBeLessThan(240 - 22);
  }
  expect(all.k).toBeGreaterThan(LEGIBLE);
  expect(viewOf([0, 1]).k).toBeGreaterThan(all.k);
});
