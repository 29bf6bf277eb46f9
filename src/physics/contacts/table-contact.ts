import { Vec3 } from 'cannon-es';
import type { BlockBody } from './block-body';
import type { Manifold } from './manifold';

const corner = new Vec3();

/** Fills in the manifold with the corners within `reach` of the table, and says if there are any. */
export function tableContact(block: BlockBody, reach: number, manifold: Manifold): boolean {
  const { x, y, z } = block.position;
  if (y - block.prism.radius > reach || y - block.extent(Vec3.UNIT_Y) > reach) return false;

  manifold.begin(null, block);
  manifold.origin.set(x, 0, z);
  manifold.normal.copy(Vec3.UNIT_Y);
  manifold.tangent.copy(Vec3.UNIT_Z);
  manifold.bitangent.copy(Vec3.UNIT_X);
  for (const vertex of block.prism.shape.vertices) {
    block.turn(vertex, corner);
    if (y + corner.y < reach) manifold.add(corner.z, corner.x, y + corner.y);
  }
  return manifold.count > 0;
}
