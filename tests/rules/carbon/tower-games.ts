import { powerFailure } from '../../../src/games/power-failure/game';
import { powerOn } from '../../../src/games/power-on/game';
import { blocks } from './table';

const onTable = (game, height) => ({
  ...game,
  options: (seats, deck, choicesWait = false) =>
    game.options({
      seats,
      startingBlocks: blocks(height),
      choicesWait,
      deck: deck && { cards: deck },
    }),
});

export const TOWER_GAMES = {
  'power-failure': onTable(powerFailure, 3),
  'power-on': onTable(powerOn, 0),
};
