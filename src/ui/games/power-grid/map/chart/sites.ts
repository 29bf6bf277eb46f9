import { along, boxAround, distance, type Point } from './geometry';

/** The side of the square of land that a city has, on average. */
const PITCH = 100;
/** Room for two cities' houses and names, and for a link's cost between them. */
export const LEAST_APART = 92;
const MOST_ROUNDS = 400;

function toScale(points: readonly Point[]): Point[] {
  const { x, y, width, height } = boxAround(points);
  const ofArea = Math.sqrt((width * height) / points.length);
  const ofLength = Math.max(width, height) / points.length;
  const pitch = Math.max(ofArea, ofLength);
  return points.map((point) => ({
    x: ((point.x - x) / pitch) * PITCH,
    y: ((point.y - y) / pitch) * PITCH,
  }));
}

/** Moves each two that are too close a little more than far enough apart. Answers whether any were. */
function pushApart(sites: Point[]): boolean {
  let crowded = false;
  for (const one of sites.keys()) {
    for (let other = 0; other < one; other++) {
      const pair = [sites[one]!, sites[other]!] as const;
      const apart = distance(...pair);
      if (apart >= LEAST_APART) continue;
      crowded = true;
      const share = (LEAST_APART + 1 - apart) / 2 / apart;
      [sites[one], sites[other]] = [along(pair, -share), along(pair, 1 + share)];
    }
  }
  return crowded;
}

/** Where cities are drawn: a map's own coordinates at the chart's scale, eased apart where they crowd. */
export function sitesOf(cities: readonly Point[]): Point[] {
  // Off any straight line, so that a crowded row can spread sideways, and no two quite coincide.
  const sites = toScale(cities).map(({ x, y }, id) => ({
    x: x + Math.cos(id) / 10,
    y: y + Math.sin(id) / 10,
  }));
  for (let round = 0; round < MOST_ROUNDS; round++) if (!pushApart(sites)) break;
  return sites;
}
