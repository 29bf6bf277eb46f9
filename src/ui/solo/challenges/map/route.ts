// Where things lie on the map, in pixels. The route winds up from the shore to the mountains.

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Route {
  readonly width: number;
  readonly height: number;
  /** The room that each stop has. */
  readonly cell: { readonly width: number; readonly height: number };
  readonly stops: readonly Spot[];
  /** SVG paths: the first from the shore to the first stop, and each other on to the next. */
  readonly legs: readonly string[];
}

/** In rem, so that large text gets fewer columns. */
const LEAST_CELL = { width: 6.4, height: 7.6 };
const MOST_COLUMNS = 7;

/** In rows: the mountains above the route, and the sea below it. */
const SKY = 0.55;
export const SEA = 0.4;

/** In cells: the bulge at the end of a row, the margin for it, and how far stops wander. */
const BEND = 0.72;
const MARGIN = 0.18;
const WANDER = 0.07;

function legBetween(from: Spot, to: Spot, bulge: number): string {
  const half = (to.x - from.x) / 2;
  const [out, back] = bulge === 0 ? [half, -half] : [bulge, bulge];
  return `M${from.x} ${from.y}C${from.x + out} ${from.y} ${to.x + back} ${to.y} ${to.x} ${to.y}`;
}

/** It fills the room if it can, and is otherwise taller, to be scrolled. */
export function routeFor(
  count: number,
  room: { width: number; height: number },
  rem: number,
): Route {
  const fit = Math.floor(room.width / (LEAST_CELL.width * rem) - 2 * MARGIN);
  const columns = Math.max(1, Math.min(MOST_COLUMNS, fit));
  const rows = Math.ceil(count / columns);
  const cell = {
    width: room.width / (columns + 2 * MARGIN),
    height: Math.max(LEAST_CELL.height * rem, room.height / (rows + SKY + SEA)),
  };
  const height = Math.floor(cell.height * (rows + SKY + SEA));

  const rowOf = (place: number) => Math.floor(place / columns);
  const stops = Array.from({ length: count }, (_, place) => {
    const [row, step] = [rowOf(place), place % columns];
    const column = row % 2 === 0 ? step : columns - 1 - step;
    return {
      x: cell.width * (MARGIN + column + 0.5),
      y: height - cell.height * (SEA + row + 0.62 + WANDER * Math.sin(column * 1.9 + row)),
    };
  });
  const legs = stops.map((stop, place) => {
    const from = stops[place - 1];
    if (!from) return legBetween({ x: 0, y: stop.y + 0.2 * cell.height }, stop, 0);
    const side = rowOf(place) % 2 === 1 ? 1 : -1;
    return legBetween(from, stop, place % columns === 0 ? side * BEND * cell.width : 0);
  });
  return { width: room.width, height, cell, stops, legs };
}
