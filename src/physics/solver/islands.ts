import type { BlockBody } from '../contacts/block-body';
import type { Manifold } from '../contacts/manifold';

/** Blocks that touch only each other and the table, and so can be solved on their own. */
interface Island {
  /** In the order in which they were stacked, which keeps neighbours near each other. */
  readonly bodies: BlockBody[];
  readonly manifolds: Manifold[];
}

/** Groups the contacts of a world's blocks. A block that touches nothing is in no island. */
export function findIslands(
  blocks: readonly BlockBody[],
  manifolds: readonly Manifold[],
): Island[] {
  // Union-find over the blocks' indexes.
  const parents = blocks.map((block) => block.index);
  const rootOf = (body: BlockBody) => {
    let at = body.index;
    while (parents[at] !== at) at = parents[at] = parents[parents[at]!]!;
    return at;
  };
  for (const { from, to } of manifolds) if (from) parents[rootOf(to)] = rootOf(from);

  const islands = new Map<number, Island>();
  for (const manifold of manifolds) {
    const root = rootOf(manifold.to);
    const island = islands.get(root);
    if (island) island.manifolds.push(manifold);
    else islands.set(root, { bodies: [], manifolds: [manifold] });
  }
  for (const block of blocks) islands.get(rootOf(block))?.bodies.push(block);
  return [...islands.values()];
}
