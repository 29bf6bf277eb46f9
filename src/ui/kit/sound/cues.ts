// The sounds that any game on the shelf may ask for by name.

import { delayed, type Sound } from './voice';

const NOTES = { g4: 392, c5: 523.25, e5: 659.25, g5: 783.99, c6: 1046.5, e6: 1318.5 };

function chime(hertz: number, level: number, seconds: number): Sound {
  return [
    { source: 'sine', hertz, level, seconds, attack: 0.006 },
    { source: 'sine', hertz: 2 * hertz, level: level / 4, seconds: seconds / 2 },
    { source: 'sine', hertz: 4.2 * hertz, level: level / 10, seconds: seconds / 6 },
  ];
}

function inTurn(sounds: readonly Sound[], secondsApart: number): Sound {
  return sounds.flatMap((sound, place) => delayed(sound, place * secondsApart));
}

const flick = (hertz: number): Sound => [{ source: 'noise', hertz, level: 0.26, seconds: 0.06 }];
const beep = (hertz: number): Sound => [
  { source: 'triangle', hertz, level: 0.17, seconds: 0.5, attack: 0.02 },
];

export const CUES = {
  /** A card slides off a pile. */
  draw: [{ source: 'noise', hertz: [1600, 4200], level: 0.22, seconds: 0.24, attack: 0.07 }],
  /** A card is put down. */
  place: [
    { source: 'noise', hertz: [2600, 1200], level: 0.3, seconds: 0.11, attack: 0.006 },
    { source: 'sine', hertz: [210, 140], level: 0.12, seconds: 0.11 },
  ],
  shuffle: inTurn(
    Array.from({ length: 12 }, (_, card) => flick(2000 + 130 * card + 500 * (card % 2))),
    0.034,
  ),
  /** A small piece changes hands. */
  token: inTurn([chime(1900, 0.1, 0.09), chime(2300, 0.07, 0.12)], 0.055),
  /** A machine runs up. */
  power: [
    { source: 'sawtooth', hertz: [70, 190], body: 420, level: 0.4, seconds: 0.9, attack: 0.25 },
    { source: 'sine', hertz: [140, 380], level: 0.08, seconds: 0.9, attack: 0.25 },
  ],
  /** Something is gained, as when a city lights up. */
  light: inTurn(
    [NOTES.g5, NOTES.c6, NOTES.e6].map((note) => chime(note, 0.14, 1.1)),
    0.085,
  ),
  /** A person's turn begins. */
  turn: chime(NOTES.e5, 0.1, 0.7),
  alarm: inTurn([NOTES.c5, NOTES.g4, NOTES.c5, NOTES.g4].map(beep), 0.17),
  /** The power runs down. */
  blackout: [
    { source: 'sawtooth', hertz: [200, 36], body: 330, level: 0.9, seconds: 2.4, attack: 0.35 },
    { source: 'sine', hertz: [400, 72], level: 0.14, seconds: 2.4, attack: 0.35 },
  ],
  crash: [
    { source: 'sine', hertz: [120, 45], level: 0.32, seconds: 0.7 },
    { source: 'noise', hertz: [900, 140], level: 0.8, seconds: 1.1, attack: 0.01 },
  ],
  /** A valve opens. */
  steam: [{ source: 'noise', hertz: [3800, 2400], level: 0.25, seconds: 0.9, attack: 0.05 }],
  /** Something big blows up, and the pieces come down. */
  blast: [
    { source: 'sine', hertz: [110, 28], level: 0.36, seconds: 1.6 },
    { source: 'noise', hertz: [1400, 70], level: 0.8, seconds: 2.4, attack: 0.01 },
    {
      source: 'sawtooth',
      hertz: [520, 90],
      body: 500,
      level: 0.2,
      seconds: 2,
      delay: 0.35,
      attack: 0.2,
    },
    ...delayed(
      inTurn(
        [2300, 1500, 2900, 1800].map((note) => chime(note, 0.05, 0.2)),
        0.19,
      ),
      1.1,
    ),
  ],
  win: [
    ...inTurn(
      [NOTES.g4, NOTES.c5, NOTES.e5, NOTES.g5].map((note) => chime(note, 0.15, 0.8)),
      0.13,
    ),
    ...delayed(
      [NOTES.c5, NOTES.e5, NOTES.g5, NOTES.c6].flatMap((note) => chime(note, 0.09, 2.2)),
      0.62,
    ),
  ],
  loss: inTurn(
    [NOTES.e5, NOTES.c5, NOTES.g4].map((note) => chime(note, 0.13, 1.5)),
    0.3,
  ),
} as const satisfies Record<string, Sound>;

export type Cue = keyof typeof CUES;

/** Only people who have all lost to a bot have nothing to cheer. */
export function outcomeCue(people: readonly number[], winners: readonly number[]): Cue {
  return people.length === 0 || people.some((seat) => winners.includes(seat)) ? 'win' : 'loss';
}

const SECONDS_APART = 0.16;

/** The cues of one move, each once, in their order. */
export function phrase(cues: readonly Cue[]): Sound {
  return inTurn(
    [...new Set(cues)].map((cue) => CUES[cue]),
    SECONDS_APART,
  );
}
