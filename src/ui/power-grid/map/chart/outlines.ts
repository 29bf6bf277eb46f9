import { contours } from 'd3-contour';
import { distanceToNearest, gridOver, type Box, type Point, type Segment } from './geometry';

/** The land is whatever lies this close to a link, give or take its bays and capes. */
const SHORE = 60;
/** How far out to sea each line of ripples runs. */
const RIPPLES = [7, 18, 34];
const SAMPLE = 6;

/** Waves of unrelated lengths and headings, whose sum never seems to repeat. */
const WAVES = [
  { length: 233, height: 9 },
  { length: 131, height: 7 },
  { length: 83, height: 4.5 },
  { length: 53, height: 3 },
  { length: 37, height: 2 },
  { length: 23, height: 1.2 },
];
const GOLDEN_ANGLE = 2.39996;

function swell({ x, y }: Point, turn: number): number {
  return WAVES.reduce((sum, { length, height }, index) => {
    const heading = turn + index * GOLDEN_ANGLE;
    const ahead = x * Math.cos(heading) + y * Math.sin(heading);
    return sum + height * Math.sin((2 * Math.PI * ahead) / length + heading);
  }, 0);
}

/** What is measured from here, and not from the point itself, has a natural edge. */
function roughened(point: Point): Point {
  return { x: point.x + swell(point, 1), y: point.y + swell(point, 5) };
}

/** The links that give the land its shape. */
export interface Skeleton {
  readonly all: readonly Segment[];
  readonly byRegion: readonly (readonly Segment[])[];
}

/** Negative at sea. */
export function inlandBy({ all }: Skeleton, point: Point): number {
  return SHORE - distanceToNearest(roughened(point), all);
}

/** For each region, how far inside its border a point lies. Negative for all but one. */
export function withinBordersBy({ byRegion }: Skeleton, point: Point): number[] {
  const rough = roughened(point);
  const distances = byRegion.map((links) => distanceToNearest(rough, links));
  return distances.map((own, region) => (Math.min(...distances.toSpliced(region, 1)) - own) / 2);
}

/** SVG path data. */
export interface Outlines {
  readonly coast: string;
  readonly ripples: readonly string[];
  /** They run on out to sea, and are to be cut by the coast. */
  readonly regions: readonly string[];
}

export function outlinesOf(skeleton: Skeleton, sheet: Box): Outlines {
  const samples = gridOver(sheet, SAMPLE);
  const columns = Math.ceil(sheet.width / SAMPLE);
  const tracer = contours().size([columns, samples.length / columns]);
  const onSheet = ([column, row]: number[]) =>
    `${(sheet.x + column! * SAMPLE).toFixed(1)} ${(sheet.y + row! * SAMPLE).toFixed(1)}`;
  const trace = (field: number[], level: number) =>
    tracer
      .contour(field, level)
      .coordinates.flat()
      .map((ring) => `M${ring.map(onSheet).join(' ')}Z`)
      .join('');

  const inland = samples.map((point) => inlandBy(skeleton, point));
  const within = samples.map((point) => withinBordersBy(skeleton, point));
  const fields = skeleton.byRegion.map((_, region) => within.map((each) => each[region]!));
  return {
    coast: trace(inland, 0),
    ripples: RIPPLES.map((out) => trace(inland, -out)),
    regions: fields.map((field) => trace(field, 0)),
  };
}
