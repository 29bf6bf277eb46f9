import type { RegionId } from '../../../../../rules/power-grid/map';
import {
  along,
  bestOf,
  boxAt,
  gapToNearest,
  gapToLines,
  holds,
  type Box,
  type Point,
  type Segment,
} from './geometry';
import { SAMPLE, type Sample } from './survey';

const HOUSES_SIDE = 50;
const CITY_NAME = { below: 32, letter: 7.4, height: 15, widest: 110 };
const COST_SIDE = 21;
const REGION_NAME = { letter: 11.5, line: 17 };
/** A name is set smaller only where its region has no clearing for it. */
const NAME_SCALES = [1, 0.85, 0.7];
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
  readonly columns: number;
  readonly links: readonly Segment[];
  readonly taken: readonly Box[];
}

export interface RegionName {
  readonly box: Box;
  readonly scale: number;
}

/** In the region's widest clearing within `near`, or else where it hides the least. */
export function placeRegionName(name: string, region: RegionId, near: Box, page: Page): RegionName {
  const { samples, columns, links, taken } = page;
  const lines = linesOf(name);
  const longest = Math.max(...lines.map(({ length }) => length));
  const nearby = [...samples.keys()].filter((index) => holds(near, boxAt(samples[index]!, 0)));

  function depthAt(index: number): number {
    const sample = samples[index];
    return sample ? Math.min(sample.within[region]!, sample.inland) : -Infinity;
  }

  function placesAt(scale: number) {
    const width = longest * REGION_NAME.letter * scale;
    const height = lines.length * REGION_NAME.line * scale;
    const across = Math.round(width / 2 / SAMPLE);
    const down = Math.floor(height / 2 / SAMPLE) * columns;
    const corners = [-down - across, -down + across, down - across, down + across];
    return nearby.map((index) => ({
      box: boxAt(samples[index]!, width, height),
      atHome: Math.min(AMPLE * 3, ...corners.map((corner) => depthAt(index + corner))),
    }));
  }

  const scoreOf = ({ box, atHome }: { box: Box; atHome: number }) =>
    atHome + 3 * Math.min(AMPLE, gapToNearest(box, taken), gapToLines(box, links));

  for (const scale of NAME_SCALES) {
    const clearings = placesAt(scale)
      .filter(({ box, atHome }) => atHome > 0 && holds(near, box))
      .filter(({ box }) => gapToNearest(box, taken) > 0 && gapToLines(box, links) > 0);
    if (clearings.length > 0) return { box: bestOf(clearings, scoreOf).box, scale };
  }
  const scale = Math.min(...NAME_SCALES);
  return { box: bestOf(placesAt(scale), scoreOf).box, scale };
}
