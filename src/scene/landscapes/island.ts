import { scatter, tilingNoise } from '../noise';
import {
  CELLS,
  drawLandmarks,
  drawWall,
  INKS,
  TURBINE,
  type Landscape,
  type Pen,
} from './landscape';

const PALM =
  'M-.4 0Q.4 6-.1 11Q-2.5 11.5-4.5 8.5Q-4 12.5-.8 12Q-3 13-4.6 12.8Q-2 15.2 0 12.7Q1 15.5 3.8 14.8Q1.8 14 1 12.4Q4.6 13 5.4 9.2Q3 11.7.7 11Q1.3 6 .6 0Z';
const LIGHTHOUSE =
  'M-7 0Q-5 3-2.2 3L-1.3 15H-2.2V16H-1.2V18.5L0 20 1.2 18.5V16H2.2V15H1.3L2.2 3Q5 3 7 0Z';
const BOAT = 'M-3 0-4.2 1.4H-.2V7.5Q3.4 5 3.6 2H.3V1.4H4.2L3 0Z';

/** The strip is land but for a strait, which lies behind the tower as a game opens. */
const STRAIT = { middle: 194, halfWidth: 20 };
const TOWNS = [
  { from: 14, to: 74 },
  { from: 100, to: 164 },
  { from: 232, to: 292 },
  { from: 318, to: 368 },
];
const SKYSCRAPER = 146;

/** 0 on the water, and 1 well inland. */
function inland(cell: number): number {
  const fromShore = Math.abs(cell - STRAIT.middle) - STRAIT.halfWidth;
  return Math.sin((Math.PI / 2) * Math.min(1, Math.max(0, fromShore / 50)));
}

function drawRidge(pen: Pen, ink: string, height: number, peaks: number): void {
  const ridge = new Path2D('M0 0');
  for (let cell = 0; cell <= CELLS.across; cell++) {
    const crags = (count: number) =>
      1 - Math.abs(2 * tilingNoise(cell / CELLS.across, 0, count, 1) - 1);
    ridge.lineTo(cell, inland(cell) * height * (0.5 + 0.4 * crags(peaks) + 0.1 * crags(4 * peaks)));
  }
  ridge.lineTo(CELLS.across, 0);
  pen.fillStyle = ink;
  pen.fill(ridge);
}

/** A house, or a temple, under a roof whose eaves sweep up. */
function drawHouse(pen: Pen, left: number, width: number, storeys: number): void {
  drawWall(pen, left, width, storeys);
  const half = width / 2 + 1;
  const roof = `M${left + width / 2} ${storeys + 0.8}h${half - 0.8}l.8 1.1q${-half / 2}-.5 ${-half} 1.5q${-half / 2}-2 ${-half}-1.5l.8-1.1Z`;
  pen.fillStyle = INKS.near;
  pen.fill(new Path2D(roof));
}

/** Jointed like a stem of bamboo. */
function drawSkyscraper(pen: Pen, left: number): void {
  drawWall(pen, left, 5, 32);
  pen.fillStyle = INKS.near;
  for (let joint = 9; joint < 33; joint += 4)
    pen.fill(new Path2D(`M${left} ${joint}l-.9 4h6.8l-.9-4Z`));
  pen.fill(new Path2D(`M${left + 1.2} 33v2.5h1l.3 7 .3-7h1v-2.5Z`));
}

function drawTown(pen: Pen, { from, to }: (typeof TOWNS)[number]): void {
  for (let left = from; left < to;) {
    const width = 5 + 2 * Math.floor(scatter(left, 7) * 2);
    const downtown = Math.sin((Math.PI * (left - from)) / (to - from));
    const storeys = 2 + 2 * Math.floor(scatter(left, 8) * 3 + 4 * downtown);
    (storeys > 9 ? drawWall : drawHouse)(pen, left, width, storeys);
    left += width + 1;
  }
}

/** Harbour towns under a mountain range, across the water, with turbines standing in the sea. */
export const island: Landscape = {
  colours: {
    glow: '#ffe0a0',
    low: '#f0a088',
    high: '#3f8496',
    night: '#17324f',
    far: '#2f6478',
    near: '#1b3c50',
    water: '#1f6c82',
  },
  shore: 0.07,
  draw(pen) {
    drawRidge(pen, INKS.farthest, 45, 9);
    drawRidge(pen, INKS.far, 28, 14);
    drawRidge(pen, INKS.near, 4, 20);
    drawLandmarks(pen, INKS.far, [
      [TURBINE, 209, 0.45],
      [TURBINE, 217, 0.6],
    ]);
    drawLandmarks(pen, INKS.near, [
      [LIGHTHOUSE, 226, 1],
      [BOAT, 172, 0.9],
      ...[6, 84, 91, 166, 299, 308, 376].map((at) => [PALM, at, 0.8 + scatter(at, 9) / 2] as const),
    ]);
    pen.fillStyle = INKS.windows;
    pen.fillRect(225.3, 16.3, 1.4, 1.7);
    for (const town of TOWNS) drawTown(pen, town);
    drawSkyscraper(pen, SKYSCRAPER);
  },
};
