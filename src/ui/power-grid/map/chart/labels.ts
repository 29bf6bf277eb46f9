import type { RegionId } from '../../../../rules/power-grid/map';
import {
  along,
  bestOf,
  boxAt,
  distanceToNearest,
  gapToNearest,
  gapBetween,
  type Box,
  type Point,
  type Segment,
} from './geometry';
import type { Sample } from './survey';

const HOUSES_SIDE = 50;
const CITY_NAME = { below: 32, letter: 7.4, height: 15, widest: 110 };
const COST_SIDE = 21;
const REGION_NAME = { letter: 11.5, line: 17 };
/** More room than this around a label makes it no easier to read. */
const AMPLE = 5;
/** Of a link's length, from its middle outwards. */
const COST_SHARES = [0.5, 0.46, 0.54, 0.42, 0.58, 0.38, 0.62, 0.33, 0.67, 0.25, 0.75];

/** What a city's houses and its name cover. */
export function footprintOf(site: Point, name: string): Box[] {
  const { below, letter, height, widest } = CITY_NAME;
  const width = Math.min(widest, name.length * letter);
  return [boxAt(site, HOUSES_SIDE), boxAt({ x: site.x, y: site.y + below }, width, height)];
}

/** As near the link's middle as what is already printed allows. */
export function placeCost(link: Segment, taken: readonly Box[]): Box {
  const choices = COST_SHARES.map((share) => boxAt(along(link, share), COST_SIDE));
  return bestOf(choices, (box) => Math.min(AMPLE / 2, gapToNearest(box, taken)));
}

/** A region's name is set on one line, or broken at its middlemost space. */
export function linesOf(name: string): string[] {
  const words = name.split(' ');
  const half = Math.ceil(words.length / 2);
  return [words.slice(0, half), words.slice(half)].map((line) => line.join(' ')).filter(Boolean);
}

/** What a label or a drawing has to fit into. */
export interface Page {
  readonly samples: readonly Sample[];
  readonly links: readonly Segment[];
  readonly taken: readonly Box[];
}

/** In the region's widest clearing within `near`: clear of print first, then ashore, then of links. */
export function placeRegionName(name: string, region: RegionId, near: Box, page: Page): Box {
  const lines = linesOf(name);
  const width = Math.max(...lines.map(({ length }) => length)) * REGION_NAME.letter;
  const height = lines.length * REGION_NAME.line;
  const choices = page.samples.filter((sample) => gapBetween(boxAt(sample, 0), near) < 0);
  const middle = bestOf(choices, ({ x, y, inland, within }) => {
    const ends = [-0.35, 0, 0.35].map((share) => ({ x: x + share * width, y }));
    const fromLinks = Math.min(...ends.map((end) => distanceToNearest(end, page.links)));
    const clear = Math.min(AMPLE, gapToNearest(boxAt({ x, y }, width, height), page.taken));
    const atHome = Math.min(width / 2, within[region]!, inland);
    return 6 * clear + 2 * atHome + Math.min(height / 2 + AMPLE, fromLinks);
  });
  return boxAt(middle, width, height);
}
