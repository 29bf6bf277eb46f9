import type { PlayTypes } from '../../../rules/power-play/types';
import { gameScreen } from '../../kit/game-screen';
import { FactionEmblem, factionColour } from './cards/FactionEmblem';
import { logLine, pointsByRound } from './log';
import { Score } from './Score';
import { Table } from './table/Table';
import { playText } from './words/table';

export const screen = gameScreen<PlayTypes>({
  Table,
  Score,
  liveries: ({ players }) =>
    players.map(({ faction }) => ({
      colour: factionColour(faction),
      emblem: <FactionEmblem faction={faction} />,
    })),
  describe: logLine,
  graphTitle: playText.score.graph,
  scoresByRound: pointsByRound,
});
