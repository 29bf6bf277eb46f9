import type { CarbonTypes } from '../../../../rules/carbon/types';
import type { ScoreProps } from '../../../kit/game-screen';
import { SeatBadge } from '../../../kit/SeatBadge';
import { CityCardFace } from '../cards/CityCardFace';
import { StarIcon } from '../cards/icons';
import { tableText } from '../words/table';
import styles from './ScoreSheet.module.css';

interface ScoreSheetProps extends ScoreProps<CarbonTypes> {
  /** How a tie for the most stars was settled, if there was one. */
  readonly tieBreak: string | null;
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
      <table className={styles.sheet}>
        <thead>
          <tr>
            <th scope="col">{text.player}</th>
            <th scope="col">{text.cities}</th>
            <th scope="col">{text.plants}</th>
            <th scope="col">{text.stars}</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, name }) => (
            <tr key={seat} data-won={winners.includes(seat)}>
              <th scope="row">
                <span className={styles.player}>
                  <SeatBadge seat={seat} /> {name}
                </span>
              </th>
              <td>
                <span className={styles.cities}>
                  {view.players[seat]!.cities?.map((city) => (
                    <CityCardFace key={city.id} city={city} lit />
                  ))}
                </span>
                <span className={styles.cityCount}>{view.players[seat]!.cityCount}</span>
              </td>
              <td>{view.players[seat]!.plants.length}</td>
              <td className={styles.stars}>
                {scores[seat]} <StarIcon />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {tieBreak && <strong>{tieBreak}</strong>}
      <p>
        {text.summary(result.rounds, result.collapses)}{' '}
        {result.ending === 'stalemate' && text.stalemate}
      </p>
    </>
  );
}
