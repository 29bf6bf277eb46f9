/** Lengths on a chart are in units, of which about a hundred lie between neighbouring cities. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

export type Segment = readonly [Point, Point];

export function along([from, to]: Segment, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** This runs half a million times for a chart, so it makes no objects and takes one root. */
export function distanceToNearest({ x, y }: Point, segments: readonly Segment[]): number {
  let least = Infinity;
  for (const { 0: from, 1: to } of segments) {
    const east = to.x - from.x;
    const south = to.y - from.y;
    const ahead = ((x - from.x) * east + (y - from.y) * south) / (east * east + south * south);
    const share = Math.min(1, Math.max(0, ahead));
    const across = from.x + share * east - x;
    const down = from.y + share * south - y;
    least = Math.min(least, across * across + down * down);
  }
  return Math.sqrt(least);
}

export function boxAt({ x, y }: Point, width: number, height = width): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function holds(outer: Box, { x, y, width, height }: Box): boolean {
  const [east, south] = [outer.x + outer.width, outer.y + outer.height];
  return x >= outer.x && y >= outer.y && x + width <= east && y + height <= south;
}

/** Negative where they overlap. */
function gapBetween(a: Box, b: Box): number {
  const across = Math.max(a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(a.y - b.y - b.height, b.y - a.y - a.height);
  return Math.max(across, down);
}

export function gapToNearest(box: Box, others: readonly Box[]): number {
  return others.reduce((least, other) => Math.min(least, gapBetween(box, other)), Infinity);
}

/** From a box to the nearest of some segments, at least. Negative where one crosses it. */
export function gapToLines(box: Box, segments: readonly Segment[]): number {
  const { x, y } = middleOf(box);
  return segments.reduce((least, [from, to]) => {
    const [east, south] = [to.x - from.x, to.y - from.y];
    const aside = Math.abs((x - from.x) * south - (y - from.y) * east);
    const reach = (box.width * Math.abs(south) + box.height * Math.abs(east)) / 2;
    const fromLine = (aside - reach) / distance(from, to);
    const across = Math.abs(from.x + east / 2 - x) - (Math.abs(east) + box.width) / 2;
    const down = Math.abs(from.y + south / 2 - y) - (Math.abs(south) + box.height) / 2;
    return Math.min(least, Math.max(fromLine, across, down));
  }, Infinity);
}

/** The middles of the squares that tile a box, row by row. */
export function gridOver({ x, y, width, height }: Box, side: number): Point[] {
  const columns = Math.ceil(width / side);
  return Array.from({ length: columns * Math.ceil(height / side) }, (_, index) => ({
    x: x + ((index % columns) + 0.5) * side,
    y: y + (Math.floor(index / columns) + 0.5) * side,
  }));
}

/** The first of those that score highest. */
export function bestOf<Item>(items: readonly Item[], scoreOf: (item: Item) => number): Item {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))]!;
}
