import { CanvasTexture, RepeatWrapping } from 'three';

export type Pen = CanvasRenderingContext2D;

/** What lies beyond the table's far edge. */
export interface Landscape {
  /** As displayed. The first four are the sky, from the sunset up. */
  readonly colours: Readonly<
    Record<'glow' | 'low' | 'high' | 'night' | 'far' | 'near' | 'water', string>
  >;
  /** The height of the water between the table and the land, as a share of the frame's. */
  readonly shore: number;
  /** Draws a strip that joins up end to end, in cells, with y up. */
  draw(pen: Pen): void;
}

/** The strip's size in cells. A window fills part of one cell, so a shader can tell them apart. */
export const CELLS = { across: 384, up: 48 };
const CELL_PIXELS = 8;

/** Each colour channel is a stencil of its own. Inks add up where they cross. */
export const INKS = { farthest: '#700', far: '#f00', near: '#0f0', windows: '#00f' };

/** An outline with its foot at the origin, where it stands along the strip, and its scale. */
export type Landmark = readonly [outline: string, at: number, size: number];

export function drawLandmarks(pen: Pen, ink: string, landmarks: readonly Landmark[]): void {
  pen.fillStyle = ink;
  for (const [outline, at, size] of landmarks) {
    const placed = new Path2D();
    placed.addPath(new Path2D(outline), { a: size, d: size, e: at });
    pen.fill(placed);
  }
}

export const TURBINE = 'M-.5 0-.2 25-7.5 20.2-.7 26.1.5 34.5.8 26 7.8 21.8.3 25 .6 0Z';

/** A wall with a window in every other cell. */
export function drawWall(pen: Pen, left: number, width: number, storeys: number): void {
  pen.fillStyle = INKS.near;
  pen.fillRect(left, 0, width, storeys + 1);
  pen.fillStyle = INKS.windows;
  for (let storey = 1; storey < storeys; storey += 2) {
    for (let cell = left + 1; cell < left + width - 1; cell += 2) {
      pen.fillRect(cell + 0.05, storey, 0.9, 1);
    }
  }
}

export function stencilOf(landscape: Landscape): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = CELLS.across * CELL_PIXELS;
  canvas.height = CELLS.up * CELL_PIXELS;
  const pen = canvas.getContext('2d', { willReadFrequently: true })!;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(CELL_PIXELS, 0, 0, -CELL_PIXELS, 0, canvas.height);
  pen.globalCompositeOperation = 'lighter';
  landscape.draw(pen);
  const texture = new CanvasTexture(canvas);
  texture.wrapS = RepeatWrapping;
  return texture;
}
