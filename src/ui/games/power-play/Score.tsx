import type { PlayTypes } from '../../../rules/power-play/types';
import type { ScoreProps } from '../../kit/game-screen';
import { ScoreTable } from '../../kit/ScoreTable';
import { playCardText } from './words/cards';
import { playText } from './words/table';

const text = playText.score;

export function Score({ view, result, seats }: ScoreProps<PlayTypes>) {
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
