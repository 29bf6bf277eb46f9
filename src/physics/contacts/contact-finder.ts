import { Vec3 } from 'cannon-es';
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

/** Takes the place of cannon-es's collision detection, and gives manifolds, not equations. */
export class ContactFinder {
  /** This step's contacts. The same two bodies always have the same manifold. */
  readonly manifolds: Manifold[] = [];
  private count = 0;
  /** Each block's manifolds with the blocks below it. Its own index stands for the table. */
  private readonly known: (Manifold | undefined)[][] = [];
  private spare = new Manifold();

  /** `blocks` are in the order in which they were stacked. */
  find(blocks: readonly BlockBody[], dt: number): void {
    this.count = 0;
    for (let i = 0; i < blocks.length; i++) {
      const block = blocks[i]!;
      block.refresh();
      // A ball that holds all that the block can reach in this step.
      const radius = (block.boundingRadius = block.prism.radius + CONTACT_REACH + block.speed * dt);
      const known = (this.known[block.index] ??= Array.from({ length: block.index + 1 }));
      this.meetTable(block, known, dt);
      const { y } = block.position;
      for (let j = 0; j < i; j++) {
        const other = blocks[j]!;
        const apart = other.boundingRadius + radius;
        if (y - other.position.y > apart) continue;
        if (other.position.distanceSquared(block.position) < apart * apart) {
          this.meet(other, block, known, dt);
        }
      }
    }
    if (this.manifolds.length > this.count) this.manifolds.length = this.count;
  }

  private meetTable(block: BlockBody, known: (Manifold | undefined)[], dt: number): void {
    const sinking = Math.max(0, -block.velocity.y) + block.spinSpeed;
    const manifold = known[block.index] ?? this.spare;
    if (tableContact(block, CONTACT_REACH + sinking * dt, manifold)) {
      known[block.index] = this.found(manifold);
    }
  }

  private meet(a: BlockBody, b: BlockBody, known: (Manifold | undefined)[], dt: number): void {
    b.velocity.vsub(a.velocity, relative);
    const travel = (relative.length() + a.spinSpeed + b.spinSpeed) * dt;
    const last = known[a.index];
    // Faster blocks could reach points that were left out.
    if (last && travel < CONTACT_REACH && last.follow()) {
      this.manifolds[this.count++] = last;
      return;
    }
    const manifold = last ?? this.spare;
    if (blockContact(a, b, CONTACT_REACH + travel, manifold)) known[a.index] = this.found(manifold);
  }

  private found(manifold: Manifold): Manifold {
    if (manifold === this.spare) this.spare = new Manifold();
    manifold.anchor();
    return (this.manifolds[this.count++] = manifold);
  }
}
