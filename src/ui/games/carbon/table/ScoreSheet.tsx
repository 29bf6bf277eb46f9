import type { CarbonTypes } from '../../../../rules/carbon/types';
import { ScoreTable } from '../../../kit/DataTable';
import type { ScoreProps } from '../../../kit/game-screen';
import { CityCardFace } from '../cards/CityCardFace';
import { StarIcon } from '../cards/icons';
import { tableText } from '../words/table';
import styles from './ScoreSheet.module.css';

interface ScoreSheetProps extends ScoreProps<CarbonTypes> {
  /** How a tie for the most stars was settled, if there was one. */
  readonly tieBreak: string | null;
}

function Cities({ cities, cityCount }: CarbonTypes['view']['players'][number]) {
  return (
    <>
      <span className={styles.cities}>
        {cities?.map((city) => (
          <CityCardFace key={city.id} city={city} lit />
        ))}
      </span>
      <span className={styles.cityCount}>{cityCount}</span>
    </>
  );
}

export function ScoreSheet({ view, result, seats, tieBreak }: ScoreSheetProps) {
  const { scores, winners } = result;
  const won = (seat: number) => Number(winners.includes(seat));
  const ranked = seats.toSorted(
    (a, b) => scores[b.seat]! - scores[a.seat]! || won(b.seat) - won(a.seat),
  );
  const text = tableText.score;
  return (
    <>
      <ScoreTable
        className={styles.sheet}
        headings={[text.player, text.cities, text.plants, text.stars]}
        seats={ranked}
        winners={winners}
        cellsOf={(seat) => [
          <Cities key="cities" {...view.players[seat]!} />,
          view.players[seat]!.plants.length,
          <b key="stars">
            {scores[seat]}
            <StarIcon />
          </b>,
        ]}
      />
      {tieBreak && <strong>{tieBreak}</strong>}
      <p>
        {text.summary(result.rounds, result.collapses)}{' '}
        {result.ending === 'stalemate' && text.stalemate}
      </p>
    </>
  );
}
