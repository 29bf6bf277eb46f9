import type { GridTypes } from '../../../rules/power-grid/types';
import { ScoreTable } from '../../kit/DataTable';
import { gameScreen, type ScoreProps } from '../../kit/game-screen';
import { logLine, poweredByRound } from './log';
import { Table } from './table/Table';
import { gridText } from './words/table';

const text = gridText.score;

function Score({ view, result, seats }: ScoreProps<GridTypes>) {
  const figuresOf = (seat: number) => {
    const { money, cities } = view.players[seat]!;
    return { powered: result.scores[seat]!, money: money!, cities: cities.length };
  };
  const ranked = seats.toSorted((one, other) => {
    const [a, b] = [figuresOf(one.seat), figuresOf(other.seat)];
    return b.powered - a.powered || b.money - a.money || b.cities - a.cities;
  });

  return (
    <>
      <ScoreTable
        headings={[text.company, text.powered, text.money, text.connected]}
        seats={ranked}
        winners={result.winners}
        cellsOf={(seat) => {
          const { powered, money, cities } = figuresOf(seat);
          return [<b key="powered">{powered}</b>, money, cities];
        }}
      />
      <p>{text.summary(result.rounds)}</p>
    </>
  );
}

export const screen = gameScreen<GridTypes>({
  Table,
  Score,
  describe: logLine,
  graphTitle: gridText.score.graph,
  scoresByRound: poweredByRound,
});
