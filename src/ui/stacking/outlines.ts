// Outlines as SVG paths.

import type { Point } from '../../physics/plane';

export function linePath(points: readonly Point[]): string {
  return `M${points.map(({ x, z }) => `${x.toFixed(3)} ${z.toFixed(3)}`).join('L')}`;
}

export function polygonPath(polygon: readonly Point[]): string {
  return `${linePath(polygon)}Z`;
}

export function circlePath({ x, z }: Point, radius: number): string {
  const half = (across: number) => `a${radius} ${radius} 0 0 0 ${across} 0`;
  return `M${x - radius} ${z}${half(2 * radius)}${half(-2 * radius)}`;
}

/** Sets the outline of each path in a drawing, by its `data-part`. */
export function setPaths(drawing: SVGSVGElement, paths: Readonly<Record<string, string>>): void {
  for (const path of drawing.querySelectorAll<SVGPathElement>('path[data-part]')) {
    const outline = paths[path.dataset.part!] ?? '';
    if (path.getAttribute('d') !== outline) path.setAttribute('d', outline);
  }
}
