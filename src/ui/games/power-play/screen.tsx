import type { PlayTypes } from '../../../rules/power-play/types';
import { ScoreTable } from '../../kit/DataTable';
import { gameScreen, type ScoreProps } from '../../kit/game-screen';
import { FactionEmblem, factionColour } from './cards/FactionEmblem';
import { logLine, pointsByRound } from './log';
import { Table } from './table/Table';
import { playCardText } from './words/cards';
import { playText } from './words/table';

const text = playText.score;

function Score({ view, result, seats }: ScoreProps<PlayTypes>) {
  const { scores, winners } = result;
  return (
    <>
      <ScoreTable
        headings={[text.player, text.points, text.faction]}
        seats={seats.toSorted((a, b) => scores[b.seat]! - scores[a.seat]!)}
        winners={winners}
        cellsOf={(seat) => [
          <b key="points">{scores[seat]}</b>,
          playCardText.name(view.players[seat]!.faction),
        ]}
      />
      <p>{(result.ending === 'points' ? text.summary : text.roundLimit)(result.rounds)}</p>
    </>
  );
}

export const screen = gameScreen<PlayTypes>({
  Table,
  Score,
  seatThemes: ({ players }) =>
    players.map(({ faction }) => ({
      colour: factionColour(faction),
      emblem: <FactionEmblem faction={faction} />,
    })),
  describe: logLine,
  graphTitle: playText.score.graph,
  scoresByRound: pointsByRound,
});
