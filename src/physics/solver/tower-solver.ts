import type { BlockBody } from '../contacts/block-body';
import type { Manifold } from '../contacts/manifold';
import { Contact, type Surfaces } from './contact';
import { Equations } from './equations';
import { solveByGuessing } from './guess';
import { solveByInteriorPoint } from './interior-point';
import { findIslands } from './islands';
import { Momentum } from './momentum';

/** Takes the place of cannon-es's Gauss-Seidel solver, under which a slender column buckles. */
export class TowerSolver {
  private readonly surfaces: Surfaces;
  private readonly momenta: Momentum[] = [];
  private readonly contacts = new Map<Manifold, Contact>();
  /** Each island's equations, which last for as long as the same bodies touch. */
  private islands: readonly Equations[] = [];
  private grouped: readonly Manifold[] = [];

  constructor(surfaces: Surfaces) {
    this.surfaces = surfaces;
  }

  /** Changes the blocks' velocities by what their contacts do in one step. */
  solve(blocks: readonly BlockBody[], manifolds: readonly Manifold[], dt: number): void {
    const { grouped } = this;
    if (manifolds.length !== grouped.length || manifolds.some((one, i) => one !== grouped[i])) {
      this.group(blocks, manifolds);
    }
    for (const equations of this.islands) {
      equations.begin(dt);
      if (!solveByGuessing(equations, dt)) solveByInteriorPoint(equations);
      equations.finish();
    }
  }

  private group(blocks: readonly BlockBody[], manifolds: readonly Manifold[]): void {
    this.grouped = [...manifolds];
    this.islands = findIslands(blocks, manifolds).map(
      (island) =>
        new Equations(
          island.bodies.map((block) => this.momentumOf(block)),
          island.manifolds.map((manifold) => this.contactOf(manifold)),
          this.surfaces.friction,
        ),
    );
  }

  private momentumOf(block: BlockBody): Momentum {
    return (this.momenta[block.index] ??= new Momentum(block));
  }

  private contactOf(manifold: Manifold): Contact {
    const known = this.contacts.get(manifold);
    if (known) return known;
    const { from, to } = manifold;
    const lower = from && from.index < to.index ? from : to;
    const upper = from && this.momentumOf(lower === to ? from : to);
    const contact = new Contact(manifold, this.momentumOf(lower), upper, this.surfaces);
    this.contacts.set(manifold, contact);
    return contact;
  }
}
