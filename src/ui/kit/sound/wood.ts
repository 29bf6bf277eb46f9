// What wooden blocks sound like.

import type { Impact } from '../../../physics/motion';
import { scatter } from '../../../scene/noise';
import type { Sound } from './voice';

/** The level of a block that is put down gently, which is an impulse of 1. */
const GENTLE_LEVEL = 0.1;
const LOUDEST = 0.45;

/** A struck block rings briefly in a few modes that are no harmonics of each other. */
const MODES = [
  { ratio: 1, share: 1, seconds: 0.085 },
  { ratio: 1.62, share: 0.55, seconds: 0.06 },
  { ratio: 2.71, share: 0.35, seconds: 0.04 },
];

/** No two pieces of wood have quite the same note. */
const noteOf = (block: number) => 880 + 380 * scatter(block, 11);

/** Wood on wood: louder and brighter with the impulse, and with a thud if it is on the table. */
export function knock({ blocks, impulse }: Impact): Sound {
  const level = Math.min(LOUDEST, GENTLE_LEVEL * Math.sqrt(impulse));
  const hardness = level / LOUDEST;
  const ring = blocks.flatMap((block) =>
    MODES.map(({ ratio, share, seconds }, mode) => ({
      source: 'sine' as const,
      hertz: noteOf(block) * ratio,
      level: 0.4 * level * share * (0.4 + 0.6 * hardness) ** mode,
      seconds,
    })),
  );
  const click = { source: 'noise', hertz: 1500 + 2500 * hardness, level, seconds: 0.03 } as const;
  const thud = { source: 'sine', hertz: [240, 150], level: 0.7 * level, seconds: 0.16 } as const;
  return blocks.length === 1 ? [...ring, click, thud] : [...ring, click];
}

/** Wood that sticks and slips: a train of clicks, quicker and louder as `strain` goes from 0 to 1. */
export function creak(strain: number): Sound {
  const hertz = [26 + 30 * strain, 48 + 70 * strain] as const;
  const swell = { source: 'sawtooth', hertz, seconds: 0.7 + 0.4 * strain, attack: 0.2 } as const;
  return [
    { ...swell, body: 620, level: 0.25 + 0.4 * strain },
    { ...swell, body: 1450, level: 0.2 + 0.3 * strain },
  ];
}
