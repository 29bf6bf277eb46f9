// One of the two lists of games. The other is games/catalogue.ts.

import type { GameId } from '../../games/catalogue';
import type { Box } from '../kit/box';
import { box as lastOneStanding } from './last-one-standing/box';
import { box as powerFailure } from './power-failure/box';
import { box as powerGrid } from './power-grid/box';
import { box as powerOn } from './power-on/box';
import { box as powerPlay } from './power-play/box';
import { box as reactor99 } from './reactor-99/box';

export const BOXES: Readonly<Record<GameId, Box>> = {
  'power-failure': powerFailure,
  'power-on': powerOn,
  'last-one-standing': lastOneStanding,
  'reactor-99': reactor99,
  'power-grid': powerGrid,
  'power-play': powerPlay,
};
