import type { GridTypes } from '../../../rules/power-grid/types';
import { gameScreen } from '../../kit/game-screen';
import { logLine, poweredByRound } from './log';
import { Score } from './Score';
import { Table } from './table/Table';
import { gridText } from './words/table';

export const screen = gameScreen<GridTypes>({
  Table,
  Score,
  describe: logLine,
  graphTitle: gridText.score.graph,
  scoresByRound: poweredByRound,
});
