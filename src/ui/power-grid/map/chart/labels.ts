import type { RegionId } from '../../../../rules/power-grid/map';
import {
  along,
  bestOf,
  boxAt,
  distanceToNearest,
  gapToNearest,
  gridOver,
  middleOf,
  type Box,
  type Point,
  type Segment,
} from './geometry';
import { inlandBy, withinBordersBy, type Skeleton } from './outlines';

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

interface Ground {
  readonly skeleton: Skeleton;
  readonly taken: readonly Box[];
}

/** In the region's widest clearing, or off its coast. */
export function placeRegionName(name: string, region: RegionId, near: Box, ground: Ground): Box {
  const { skeleton, taken } = ground;
  const lines = linesOf(name);
  const width = Math.max(...lines.map(({ length }) => length)) * REGION_NAME.letter;
  const height = lines.length * REGION_NAME.line;
  const choices = gridOver(near, 8).map((point) => boxAt(point, width, height));
  return bestOf(choices, (box) => {
    const middle = middleOf(box);
    const ends = [-0.4, 0, 0.4].map((share) => ({ x: middle.x + share * width, y: middle.y }));
    const fromLinks = Math.min(...ends.map((end) => distanceToNearest(end, skeleton.all)));
    const clear = Math.min(AMPLE, gapToNearest(box, taken));
    const atHome = Math.min(width / 2, withinBordersBy(skeleton, middle)[region]!);
    const ashore = Math.min(height, ...ends.map((end) => inlandBy(skeleton, end)));
    return 6 * clear + Math.min(height / 2 + AMPLE, fromLinks) + 1.5 * atHome + ashore / 2;
  });
}
