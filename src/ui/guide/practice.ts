import { stackByHand, type Stacker } from '../../match/engine/tower-action';
import type { TableSetup } from '../../match/setup';
import { PRESETS } from '../../physics/presets';
import type { GameTypes } from '../../rules/core/contract';
import { LEARNER, type Lesson } from '../kit/guide';

/** Gives the learner's blocks the tower that the lesson of the moment asks for. */
export class LessonTower {
  #changes: Lesson<GameTypes>['tower'];

  follow(lesson: Lesson<GameTypes> | undefined): void {
    this.#changes = lesson?.tower;
  }

  readonly stacker: Stacker = (moment, seat, placing) => {
    const changes = seat === LEARNER && this.#changes?.(moment.tower.length);
    return stackByHand({ ...moment, settings: { ...moment.settings, ...changes } }, seat, placing);
  };
}

/** The same players, with the real cards and a forgiving tower. */
export function firstRealGame({ game, seats }: TableSetup, assisted: boolean): TableSetup {
  const learner = seats[LEARNER]!;
  const hand = assisted ? learner.hand : null;
  return { game, seats: seats.with(LEARNER, { ...learner, hand }), preset: PRESETS.easier };
}
