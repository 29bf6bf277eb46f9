import type { PlayTypes } from '../../../rules/power-play/types';
import { gameScreen, type ScoreProps } from '../../kit/game-screen';
import { ScoreTable } from '../../kit/ScoreTable';
import { FactionEmblem, factionColour } from './cards/FactionEmblem';
import { logLine, pointsByRound } from './log';
import { Table } from './table/Table';
import { playCardText } from './words/cards';
import { playText } from './words/table';

const text = playText.score;

function Score({ view, result, seats }: ScoreProps<PlayTypes>) {
  const rows = seats
    .toSorted((a, b) => result.scores[b.seat]! - result.scores[a.seat]!)
    .map(({ seat, name }) => {
      const { points, faction } = view.players[seat]!;
      return { seat, name, cells: [points, playCardText.name(faction)] };
    });
  return (
    <>
      <ScoreTable
        headings={[text.player, text.points, text.faction]}
        rows={rows}
        winners={result.winners}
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
