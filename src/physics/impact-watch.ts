import { TOUCH, type Manifold } from './contacts/manifold';
import type { Impact } from './motion';

/** Bodies that meet more slowly than this, in widths a second, only lean on each other. */
const LEAST_CLOSING_SPEED = 0.25;

/**
 * Picks the blows out of the solver's contacts. It only reads them, and so can change no pose.
 *
 * The solver lets a gap close in one step and stops the bodies in the next, so a blow is the sum
 * of both steps' impulses, and is reported after the second.
 */
export class ImpactWatch {
  /** The blows since `clear`. */
  impacts: readonly Impact[] = [];
  private begun: readonly Impact[] = [];

  clear(): void {
    if (this.impacts.length > 0) this.impacts = [];
  }

  observe(manifolds: readonly Manifold[]): void {
    if (this.begun.length === 0 && !manifolds.some(isBlow)) return;
    const ended = [...this.begun];
    const begun: Impact[] = [];
    for (const { from, to, impulse } of manifolds.filter(isBlow)) {
      const blocks = from ? [from.index, to.index].sort((a, b) => a - b) : [to.index];
      const first = ended.findIndex((blow) => blow.blocks.join() === blocks.join());
      if (first < 0) begun.push({ blocks, impulse });
      else ended[first] = { blocks, impulse: ended[first]!.impulse + impulse };
    }
    this.begun = begun;
    this.impacts = [...this.impacts, ...ended];
  }
}

function isBlow({ impulse, closingSpeed }: Manifold): boolean {
  return closingSpeed > LEAST_CLOSING_SPEED && impulse > TOUCH;
}
