import type { HandLevel } from './hand';

/** How well a hand sees and times. Each error is a standard deviation. */
export interface Skill {
  /** In judging where the block should go, in widths along each axis. */
  readonly aimError: number;
  /** In landing the block at the calm between two breaths of the sway, in seconds. */
  readonly timingError: number;
  /** From seeing something to acting on it, in seconds. */
  readonly reactionLag: number;
  /** The share of that lag that the hand makes up for by letting go ahead of the touch. */
  readonly anticipation: number;
  /** In the moment of letting go, in seconds. */
  readonly releaseError: number;
  /** How far it aims from the middle of the top towards where that puts a lean right, 0 to 1. */
  readonly balancing: number;
}

export const SKILLS: Readonly<Record<HandLevel, Skill>> = {
  novice: {
    aimError: 0.07,
    timingError: 0.45,
    reactionLag: 0.3,
    anticipation: 0.7,
    releaseError: 0.08,
    balancing: 0.2,
  },
  regular: {
    aimError: 0.035,
    timingError: 0.25,
    reactionLag: 0.25,
    anticipation: 0.85,
    releaseError: 0.05,
    balancing: 0.4,
  },
  expert: {
    aimError: 0.015,
    timingError: 0.08,
    reactionLag: 0.2,
    anticipation: 1,
    releaseError: 0.025,
    balancing: 1,
  },
};

export function skillOf(hand: HandLevel | Skill): Skill {
  return typeof hand === 'string' ? SKILLS[hand] : hand;
}
