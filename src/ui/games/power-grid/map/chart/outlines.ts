import { contours } from 'd3-contour';
import { curveBasisClosed, line } from 'd3-shape';
import { SAMPLE, type Sample, type Survey } from './survey';

/** How far out to sea each line of ripples runs. */
const RIPPLES = [7, 18, 34];

/** SVG path data. */
export interface Outlines {
  readonly coast: string;
  readonly ripples: readonly string[];
  /** They run on out to sea, and are to be cut by the coast. */
  readonly regions: readonly string[];
}

export function outlinesOf({ sheet, columns, samples }: Survey): Outlines {
  const tracer = contours().size([columns, samples.length / columns]);
  const curve = line<number[]>()
    .x(([column]) => sheet.x + column! * SAMPLE)
    .y(([, row]) => sheet.y + row! * SAMPLE)
    .curve(curveBasisClosed)
    .digits(1);

  function around(height: (sample: Sample) => number): string {
    const rings = tracer.contour(samples.map(height), 0).coordinates.flat();
    return rings.map((ring) => curve(ring.slice(1))).join('');
  }

  return {
    coast: around(({ inland }) => inland),
    ripples: RIPPLES.map((out) => around(({ inland }) => inland + out)),
    regions: samples[0]!.within.map((_, region) => around(({ within }) => within[region]!)),
  };
}
