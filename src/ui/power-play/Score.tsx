import type { PlayTypes } from '../../rules/power-play/types';
import type { ScoreProps } from '../parts/game-screen';
import { ScoreTable } from '../parts/ScoreTable';
import { playText } from '../text/power-play';
import { playCardText } from '../text/power-play-cards';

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
