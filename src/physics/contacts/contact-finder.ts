import { Vec3 } from 'cannon-es';
import { BLOCKS_IN_BOX } from '../units';
import type { BlockBody } from './block-body';
import { blockContact } from './block-contact';
import { Manifold } from './manifold';
import { tableContact } from './table-contact';

/**
 * Points are kept up to this far apart, plus as far as they can move in the step. The solver lets
 * such a gap close and no more, so nothing has to overlap before it is stopped.
 */
const CONTACT_REACH = 0.02;

const relative = new Vec3();

/** A number for each pair of blocks. A block paired with itself stands for it and the table. */
const pairOf = (a: BlockBody, b: BlockBody) => a.index * BLOCKS_IN_BOX + b.index;

/** Takes the place of cannon-es's collision detection, and gives manifolds, not equations. */
export class ContactFinder {
  /** This step's contacts. The same two bodies always have the same manifold. */
  readonly manifolds: Manifold[] = [];
  private count = 0;
  /** The manifold of each pair that has ever met. */
  private readonly known = Array<Manifold | null>(BLOCKS_IN_BOX * BLOCKS_IN_BOX).fill(null);
  private spare = new Manifold();

  /** `blocks` are in the order in which they were stacked. */
  find(blocks: readonly BlockBody[], dt: number): void {
    this.count = 0;
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i]!;
      block.refresh();
      // A ball that holds all that the block can reach in this step.
      const radius = (block.boundingRadius = block.prism.radius + CONTACT_REACH + block.speed * dt);
      this.meetTable(block, dt);
      const { y } = block.position;
      for (let j = 0; j < i; j++) {
        const other = blocks[j]!;
        const apart = other.boundingRadius + radius;
        // Height alone parts most pairs of a tower.
        if (y - other.position.y > apart) continue;
        if (other.position.distanceSquared(block.position) < apart * apart) {
          this.meet(other, block, dt);
        }
      }
    }
    if (this.manifolds.length > this.count) this.manifolds.length = this.count;
  }

  private meetTable(block: BlockBody, dt: number): void {
    const pair = pairOf(block, block);
    const manifold = this.known[pair] ?? this.spare;
    const sinking = Math.max(0, -block.velocity.y) + block.spinSpeed;
    if (tableContact(block, CONTACT_REACH + sinking * dt, manifold)) this.addNew(pair, manifold);
  }

  private meet(a: BlockBody, b: BlockBody, dt: number): void {
    const pair = pairOf(a, b);
    const manifold = this.known[pair] ?? this.spare;
    b.velocity.vsub(a.velocity, relative);
    const travel = (relative.length() + a.spinSpeed + b.spinSpeed) * dt;
    // Faster blocks could reach points that were left out.
    const mayKeep = manifold !== this.spare && travel < CONTACT_REACH;
    if (mayKeep && manifold.follow()) this.manifolds[this.count++] = manifold;
    else if (blockContact(a, b, CONTACT_REACH + travel, manifold)) this.addNew(pair, manifold);
  }

  /** Lists a manifold whose points have just been found. */
  private addNew(pair: number, manifold: Manifold): void {
    if (manifold === this.spare) this.spare = new Manifold();
    manifold.anchor();
    this.known[pair] = this.manifolds[this.count++] = manifold;
  }
}
