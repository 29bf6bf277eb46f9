import { scatter } from '../noise';
import {
  CELLS,
  drawLandmarks,
  drawWall,
  INKS,
  TURBINE,
  type Landmark,
  type Landscape,
  type Pen,
} from './landscape';

const COOLING_TOWER = 'M-7 0Q-3 11-4.2 19H4.2Q3 11 7 0Z';
const CHIMNEYS = 'M-7 0V9H-4.5L-4 29H-2.6L-2.1 9H.5L1 24H2.4L2.9 9H8V0Z';
const REACTOR = 'M-6 0V11A6 6 0 0 0 6 11V8H10V0Z';

const OUTSKIRTS: readonly Landmark[] = [
  [TURBINE, 14, 1.1],
  [TURBINE, 31, 0.9],
  [TURBINE, 45, 1.2],
  [COOLING_TOWER, 102, 1.3],
  [COOLING_TOWER, 119, 1.3],
  [CHIMNEYS, 138, 1.25],
  [TURBINE, 204, 1],
  [TURBINE, 221, 1.2],
  [REACTOR, 284, 1.35],
  [COOLING_TOWER, 306, 1.35],
  [CHIMNEYS, 366, 1.1],
];

/** Downtown rises between the power stations, and leaves them in view. */
function roomAt(cell: number): number {
  const nearest = Math.min(...OUTSKIRTS.map(([, at]) => Math.abs(at - cell)));
  return Math.min(1, Math.max(0, (nearest - 8) / 14));
}

function drawOutskirts(pen: Pen): void {
  drawLandmarks(pen, INKS.far, OUTSKIRTS);
  for (let left = 0; left < CELLS.across; left += 4) {
    const height = 7 + scatter(left, 2) * (4 + 28 * roomAt(left));
    pen.fillRect(left, 0, 4 + Math.floor(scatter(left, 3) * 3), height);
  }
}

function drawBuilding(pen: Pen, left: number, width: number, storeys: number): void {
  const roof = storeys + 1;
  const roofs = [
    `M${left} ${roof}l${width / 2} 2.4 ${width / 2}-2.4Z`,
    `M${left + 1} ${roof}v1.5h${width - 2}v-1.5Z`,
    `M${left + 1} ${roof}v1.2h${width / 2 - 1.3}l.3 5 .3-5h${width / 2 - 1.3}v-1.2Z`,
  ];
  drawWall(pen, left, width, storeys);
  pen.fillStyle = INKS.near;
  pen.fill(new Path2D(roofs[storeys < 9 ? 0 : 1 + Math.round(scatter(left, 6) * 0.8)]));
}

/** A city and its power stations, under a violet dusk. */
export const city: Landscape = {
  colours: {
    glow: '#ffcc85',
    low: '#de877a',
    high: '#6e598f',
    night: '#292445',
    far: '#805c80',
    near: '#453861',
    water: '#453861',
  },
  shore: 0,
  draw(pen) {
    drawOutskirts(pen);
    for (let left = 0; left < CELLS.across;) {
      const width = Math.min(5 + 2 * Math.floor(scatter(left, 4) * 3), CELLS.across - left);
      const storeys = 4 + 2 * Math.floor(scatter(left, 5) * (2.4 + 10 * roomAt(left + width / 2)));
      drawBuilding(pen, left, width, storeys);
      left += width;
    }
  },
};
