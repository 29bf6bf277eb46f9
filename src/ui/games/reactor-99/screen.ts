import type { ReactorTypes } from '../../../rules/reactor-99/types';
import { gameScreen } from '../../kit/game-screen';
import { logLine, tokensByRound } from './log';
import { Score } from './Score';
import { Table } from './table/Table';
import { reactorText } from './words/table';

export const screen = gameScreen<ReactorTypes>({
  Table,
  Score,
  describe: logLine,
  graphTitle: reactorText.score.graph,
  scoresByRound: tokensByRound,
});
