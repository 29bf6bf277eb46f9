import { NO_HANDICAP, type Handicap } from '../physics/preset';
import type { HandLevel } from './hand';
import { skillOf, type Skill } from './skill';

/** All that is known of how one seat stacks. */
export interface HandProfile {
  readonly skill: Skill;
  readonly handicap: Handicap;
  /** A person's habits: their usual `Placing.mending`, and the seconds by which they hover longer. */
  readonly mending?: number;
  readonly lingering?: number;
}

export function profileOf(hand: HandLevel | Skill, handicap = NO_HANDICAP): HandProfile {
  return { skill: skillOf(hand), handicap };
}
