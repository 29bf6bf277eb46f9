import { distanceToNearest, gridOver, type Box, type Point, type Segment } from './geometry';

/** The land is whatever lies this close to a link, give or take its bays and capes. */
const SHORE = 62;
export const SAMPLE = 10;

const GOLDEN_ANGLE = 2.39996;
/** Of unrelated lengths and headings, so that their sum never seems to repeat. */
const WAVES = [
  { length: 233, height: 9 },
  { length: 131, height: 7 },
  { length: 83, height: 5 },
  { length: 53, height: 3.5 },
  { length: 31, height: 2.5 },
];

function swell(turn: number): (point: Point) => number {
  const waves = WAVES.map(({ length, height }, index) => {
    const phase = turn + index * GOLDEN_ANGLE;
    const pace = (2 * Math.PI) / length;
    return { height, phase, east: pace * Math.cos(phase), south: pace * Math.sin(phase) };
  });
  return ({ x, y }) =>
    waves.reduce(
      (sum, { height, phase, east, south }) =>
        sum + height * Math.sin(x * east + y * south + phase),
      0,
    );
}

const [eastwards, southwards] = [swell(1), swell(5)];

/** The links, which give the land its shape. */
export interface Skeleton {
  readonly byRegion: readonly (readonly Segment[])[];
  readonly acrossBorders: readonly Segment[];
}

export interface Sample extends Point {
  /** Negative at sea. */
  readonly inland: number;
  /** For each region, how far inside its border this lies. Negative for all but one. */
  readonly within: readonly number[];
}

/** The sheet, measured once at every point of a grid. */
export interface Survey {
  readonly sheet: Box;
  readonly columns: number;
  readonly samples: readonly Sample[];
}

function measure({ byRegion, acrossBorders }: Skeleton, point: Point): Sample {
  // Measuring from a little way off is what makes coasts and borders wander.
  const from = { x: point.x + eastwards(point), y: point.y + southwards(point) };
  const distances = byRegion.map((links) => distanceToNearest(from, links));
  const nearest = Math.min(...distances);
  const next = Math.min(...distances.with(distances.indexOf(nearest), Infinity));
  return {
    x: point.x,
    y: point.y,
    inland: SHORE - Math.min(nearest, distanceToNearest(from, acrossBorders)),
    within: distances.map((own) => ((own === nearest ? next : nearest) - own) / 2),
  };
}

export function surveyOf(skeleton: Skeleton, sheet: Box): Survey {
  const samples = gridOver(sheet, SAMPLE).map((point) => measure(skeleton, point));
  return { sheet, columns: Math.ceil(sheet.width / SAMPLE), samples };
}
