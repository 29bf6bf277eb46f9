import { oneOf, wholeNumberIn } from '../../input/schema';
import { readChoice, readWholeNumber } from '../../input/typed-values';
import { BOT_LEVELS } from '../bot';
import type { CatalogueEntry } from '../entry';

const SHAPES = ['hex', 'cube'] as const;

export const MOST_LIVES = 5;

/** The heights that a team may play for. The least is above any starting tower. */
export const GOALS = { least: 7, usual: 10, most: 24 };

export const entry: CatalogueEntry = {
  fewestSeats: 1,
  mostSeats: 6,
  bots: BOT_LEVELS,
  shape: 'hex',
  shapeKey: 'blocks',
  noSecrets: true,
  choices: {
    blocks: { schema: oneOf(SHAPES), fromLink: (text) => readChoice(text, SHAPES) },
    lives: {
      schema: wholeNumberIn(1, MOST_LIVES),
      fromLink: (text) => readWholeNumber(text, 1, MOST_LIVES),
    },
    together: {
      schema: wholeNumberIn(GOALS.least, GOALS.most),
      fromLink: (text) => (text ? readWholeNumber(text, GOALS.least, GOALS.most) : GOALS.usual),
    },
  },
  load: async () => (await import('./game')).lastOneStanding,
};
