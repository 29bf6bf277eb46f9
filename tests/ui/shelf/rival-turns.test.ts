import { expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/games/catalogue';
import { stylesAt } from '../../../src/ui/shelf/rival-turns';

const GAME = CATALOGUE['power-on'];
const person = { player: 'human', style: 'coal' };
const bot = (style?) => ({ player: 'regular', style });

test('a bot for whom no style was chosen is each rival in turn', () => {
  const met = [0, 1, 2, 3, 4, 5].map((turn) => stylesAt(GAME, [person, bot()], turn)[1]);
  expect(met).toEqual(Object.keys(GAME.rivals));
});

test('a chosen style, or none, stands, and nobody else at the table takes it', () => {
  const seats = [bot(), bot('coal'), bot(null), bot()];
  expect(stylesAt(GAME, seats, 6)).toEqual(['green', 'coal', undefined, 'traps']);
});

test('a person has no style, nor has a bot in a game without rivals', () => {
  expect(stylesAt(GAME, [person], 0)).toEqual([undefined]);
  expect(stylesAt(CATALOGUE['power-grid'], [bot('coal'), bot()], 0)).toEqual([
    undefined,
    undefined,
  ]);
});
