import type { Seat } from '../../rules/core/contract';
import type { Match, MatchState } from '../engine/match-state';

/** Numbers a match's positions and tower actions, so that a late or repeated message is known. */
export class Versions {
  position: number;
  action: number;
  /** By seat: the position at which its open decision began. */
  readonly #askedAt: number[];

  constructor({ store, setup }: Match, first: number) {
    this.position = first;
    this.action = first;
    this.#askedAt = setup.seats.map(() => first);
    store.subscribe((now, before) => this.#follow(now, before));
  }

  askedAt(seat: Seat): number {
    return this.#askedAt[seat]!;
  }

  /** A decision stays open while other seats answer theirs, so moves made together all count. */
  answersOpenDecision(seat: Seat, version: number): boolean {
    return version >= this.askedAt(seat) && version <= this.position;
  }

  #follow(now: MatchState, before: MatchState): void {
    const newAction = now.towerAction?.motion !== before.towerAction?.motion;
    if (newAction) this.action++;
    if (!newAction && now.moves === before.moves) return;
    this.position++;
    const movers = now.moves.slice(before.moves.length).map(({ seat }) => seat);
    for (const seat of this.#askedAt.keys()) {
      const wasWaiting = [now, before].every(({ pending }) =>
        pending.some(({ by }) => by === seat),
      );
      const goesOn = wasWaiting && movers.length > 0 && !movers.includes(seat);
      if (!goesOn) this.#askedAt[seat] = this.position;
    }
  }
}
