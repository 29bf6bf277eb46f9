import type { StandingEvent, StandingTypes } from '../../../rules/last-one-standing/types';
import { ScoreTable } from '../../kit/DataTable';
import { gameScreen, type LogLine, type ScoreProps } from '../../kit/game-screen';
import type { NamedSeat } from '../../kit/seats';
import { Lives } from './pieces';
import { scoresByRound } from './scores-by-round';
import { Table } from './table/Table';
import { standingText as text } from './words/table';

/** Whoever lasted longest comes first. */
function Score({ view, log, result, seats }: ScoreProps<StandingTypes>) {
  const { lives, startingLives, tallest } = view;
  const count = (type: 'stood' | 'fell', seat: number) =>
    log.filter((event) => event.type === type && event.seat === seat).length;
  const ranked = seats.toSorted((a, b) => result.scores[b.seat]! - result.scores[a.seat]!);
  return (
    <>
      <ScoreTable
        headings={text.score.headings}
        seats={ranked}
        winners={result.winners}
        cellsOf={(seat) => [
          <Lives key="lives" left={lives[seat]!} of={startingLives} />,
          count('stood', seat),
          count('fell', seat),
        ]}
      />
      <p>{text.score.tallest(tallest)}</p>
    </>
  );
}

function outcome({
  view: { form, ending, tallest, goal },
}: ScoreProps<StandingTypes>): string | null {
  if (form === 'versus') return null;
  if (form === 'alone') return text.outcome.alone(tallest);
  return ending === 'height' ? text.outcome.reached(goal) : text.outcome.missed(tallest, goal);
}

const TONES: Partial<Record<StandingEvent['type'], LogLine['tone']>> = {
  'turn-started': 'heading',
  rebuilt: 'detail',
  fell: 'alarm',
  out: 'alarm',
};

function describe(event: StandingEvent, seats: readonly NamedSeat[]): LogLine | null {
  const line = text.log(event, seats);
  const seat = 'seat' in event ? event.seat : null;
  return line === null ? null : { seat, text: line, tone: TONES[event.type] ?? 'plain' };
}

export const screen = gameScreen<StandingTypes>({
  Table,
  Score,
  outcome,
  describe,
  markOf: ({ type }) => (type === 'fell' ? { kind: 'collapse' } : null),
  graphTitle: ({ form }) => text.score.graph[form === 'versus' ? 'lives' : 'height'],
  scoresByRound,
});
