import type { ReactorTypes } from '../../rules/reactor-99/types';
import { gameScreen } from '../parts/game-screen';
import { reactorText } from '../text/reactor-99';
import { logLine, tokensByRound } from './log';
import { Score } from './Score';
import { Table } from './table/Table';

/** Long enough to watch a meltdown, and to read the hand that it showed. */
const PAUSES_AFTER_A_ROUND = 3.5;

export const screen = gameScreen<ReactorTypes>({
  Table,
  Score,
  pausesBefore: ({ type }) => (type === 'gather' ? PAUSES_AFTER_A_ROUND : 1),
  describe: logLine,
  graphTitle: reactorText.score.graph,
  scoresByRound: tokensByRound,
});
