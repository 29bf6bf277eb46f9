import type { PlayTypes } from '../../rules/power-play/types';
import { gameScreen } from '../parts/game-screen';
import { playText } from '../text/power-play';
import { logLine, pointsByRound } from './log';
import { pausesBefore } from './pace';
import { Score } from './Score';
import { Table } from './table/Table';

export const screen = gameScreen<PlayTypes>({
  Table,
  Score,
  pausesBefore,
  describe: logLine,
  graphTitle: playText.score.graph,
  scoresByRound: pointsByRound,
});
