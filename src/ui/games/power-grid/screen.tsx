import type { GridTypes } from '../../../rules/power-grid/types';
import { gameScreen, type ScoreProps } from '../../kit/game-screen';
import { ScoreTable } from '../../kit/ScoreTable';
import { logLine, poweredByRound } from './log';
import { Table } from './table/Table';
import { gridText } from './words/table';

const text = gridText.score;

function Score({ view, result, seats }: ScoreProps<GridTypes>) {
  const rows = seats
    .map(({ seat, name }) => {
      const { money, cities } = view.players[seat]!;
      return { seat, name, powered: result.scores[seat]!, money: money!, cities: cities.length };
    })
    .toSorted((a, b) => b.powered - a.powered || b.money - a.money || b.cities - a.cities);
  return (
    <>
      <ScoreTable
        headings={[text.company, text.powered, text.money, text.connected]}
        rows={rows.map((row) => ({ ...row, cells: [row.powered, row.money, row.cities] }))}
        winners={result.winners}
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
