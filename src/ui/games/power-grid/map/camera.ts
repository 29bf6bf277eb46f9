import { zoomIdentity, type ZoomTransform } from 'd3-zoom';
import type { Size } from '../../../kit/use-size';
import { bestOf, middleOf, type Box, type Point } from './chart/geometry';

/** In pixels to the unit. Any smaller, and names cannot be read nor cities told apart by a finger. */
export const LEGIBLE = 0.56;
export const COMFORTABLE = 0.85;
export const CLOSEST = 2.4;
/** The opening view is no closer than this, however few the cities. */
const CLOSEST_FIT = 1.5;
/** Pixels along one edge, for the buttons. */
const STRIP = 48;

export function centredOn(point: Point, scale: number, { width, height }: Size): ZoomTransform {
  return zoomIdentity
    .translate(width / 2, height / 2)
    .scale(scale)
    .translate(-point.x, -point.y);
}

/** The whole frame in sight, with the buttons along whichever edge leaves it larger. */
export function fitted(frame: Box, { width, height }: Size) {
  const scaleIn = (room: Size) => Math.min(room.width / frame.width, room.height / frame.height);
  const { edge, room } = bestOf(
    [
      { edge: 'bottom', room: { width, height: height - STRIP } },
      { edge: 'right', room: { width: width - STRIP, height } },
    ] as const,
    (choice) => scaleIn(choice.room),
  );
  return { edge, view: centredOn(middleOf(frame), Math.min(CLOSEST_FIT, scaleIn(room)), room) };
}

/** How large cities and costs are drawn against the land: they grow and shrink less than it does. */
export function pieceScale(scale: number): number {
  if (scale < LEGIBLE) return Math.min(1.45, LEGIBLE / scale);
  return Math.min(1, scale ** -0.4);
}

type Corners = [[left: number, top: number], [right: number, bottom: number]];

/** How far the view may stray: the frame's edge can be brought clear of the buttons, but not lost. */
export function rangeOf(frame: Box, scale: number, { width, height }: Size): Corners {
  const [across, down] = [width / 3 / scale, height / 3 / scale];
  return [
    [frame.x - across, frame.y - down],
    [frame.x + frame.width + across, frame.y + frame.height + down],
  ];
}
