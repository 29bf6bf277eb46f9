import { Solver, type Vec3 } from 'cannon-es';
import type { BlockBody } from '../contacts/block-body';
import type { Manifold } from '../contacts/manifold';
import { Contact, TABLE } from './contact';
import { Equations } from './equations';
import { solveByGuessing } from './guess';
import { solveByInteriorPoint } from './interior-point';
import { findIslands, type Island } from './islands';
import type { Springiness } from './pressure';

/** What the solver works on. The lists are the world's own, and change from step to step. */
interface Scene {
  readonly blocks: readonly BlockBody[];
  readonly manifolds: readonly Manifold[];
  readonly tableVelocity: Vec3;
  readonly friction: number;
  springiness(manifold: Manifold): Springiness;
}

// Scratch space that holds nothing between steps, so every world can share it.
const equations = new Equations();
const pool: Contact[] = [];

/** Takes the place of cannon-es's Gauss-Seidel solver, under which a slender column buckles. */
export class TowerSolver extends Solver {
  private readonly scene: Scene;

  constructor(scene: Scene) {
    super();
    this.scene = scene;
  }

  override solve(dt: number): number {
    let solves = 0;
    for (const island of findIslands(this.scene.blocks, this.scene.manifolds)) {
      solves += this.solveIsland(island, dt);
    }
    return solves;
  }

  private solveIsland({ bodies, manifolds }: Island, dt: number): number {
    const { scene } = this;
    const firstNeighbour = bodies.map((_, place) => place);
    const contacts = manifolds.map((manifold, i) => {
      const contact = (pool[i] ??= new Contact());
      const to = bodies.indexOf(manifold.to);
      const from = manifold.from ? bodies.indexOf(manifold.from) : TABLE;
      contact.begin(manifold, 6 * from, 6 * to, scene.springiness(manifold), dt);
      if (from === TABLE) {
        contact.rideOn(scene.tableVelocity);
      } else {
        const later = Math.max(from, to);
        firstNeighbour[later] = Math.min(firstNeighbour[later]!, from, to);
      }
      return contact;
    });
    equations.begin(bodies, contacts, firstNeighbour, scene.friction, dt);
    if (!solveByGuessing(equations, dt)) solveByInteriorPoint(equations);
    equations.finish();
    return equations.solves;
  }
}
