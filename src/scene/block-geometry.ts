import { Float32BufferAttribute, Vector3, type BufferGeometry } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { OUTLINES, prismLength, type BlockForm } from '../physics/block';

const BEVEL = 0.028;
/** Edges are worn paler than faces, which is what parts one dark block from the next. */
const WORN_EDGE = 3.2;
/** How much of the grain's picture one width of wood shows. */
const GRAIN_SCALE = 0.5;

/** The corners of every face, each drawn in from the face's edges by the bevel. */
function insetCorners(form: BlockForm): Vector3[] {
  const half = prismLength(form) / 2;
  const outline = OUTLINES[form.shape].map(([x, z]) => new Vector3(x, 0, z));
  return outline.flatMap((corner, i) => {
    const neighbours = [outline.at(i - 1)!, outline[(i + 1) % outline.length]!];
    const onSides = neighbours.map((next) => next.clone().sub(corner).setLength(BEVEL).add(corner));
    const onEnd = corner.clone().multiplyScalar(1 - 2 * BEVEL);
    return [1, -1].flatMap((end) => [
      onEnd.clone().setY(end * half),
      ...onSides.map((point) => point.clone().setY(end * (half - BEVEL))),
    ]);
  });
}

/** A bevelled block, no larger than the one that the physics knows. */
export function blockGeometry(form: BlockForm): BufferGeometry {
  const geometry = new ConvexGeometry(insetCorners(form));
  const positions = geometry.getAttribute('position');
  const normals = geometry.getAttribute('normal');
  const uvs: number[] = [];
  const shades: number[] = [];
  for (let i = 0; i < positions.count; i++) {
    const point = new Vector3().fromBufferAttribute(positions, i);
    const normal = new Vector3().fromBufferAttribute(normals, i);
    const isEnd = Math.abs(normal.y) > 0.99;
    const isSide = Math.abs(normal.y) < 0.01 && Math.abs(point.dot(normal) - 0.5) < 1e-4;
    const round = point.x * normal.z - point.z * normal.x + 2 * Math.atan2(normal.z, normal.x);
    const [u, v] = isEnd ? [point.x, point.z] : [round * 0.45, point.y + normal.x];
    uvs.push(u * GRAIN_SCALE, v * GRAIN_SCALE);
    const shade = isEnd || isSide ? 1 : WORN_EDGE;
    shades.push(shade, shade, shade);
  }
  geometry.setAttribute('uv', new Float32BufferAttribute(uvs, 2));
  geometry.setAttribute('color', new Float32BufferAttribute(shades, 3));
  return geometry;
}
