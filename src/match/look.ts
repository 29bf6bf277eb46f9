// What tells the players apart: a colour, and a symbol for those who cannot see it.

export const COLOURS = ['coral', 'sky', 'lilac', 'leaf', 'gold', 'rose', 'mint', 'stone'] as const;

export const SYMBOLS = [
  'cat',
  'bird',
  'rabbit',
  'turtle',
  'squirrel',
  'mouse',
  'dog',
  'fish',
] as const;

export interface Look {
  readonly colour: (typeof COLOURS)[number];
  readonly symbol: (typeof SYMBOLS)[number];
}
