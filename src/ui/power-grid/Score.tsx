import type { GridTypes } from '../../rules/power-grid/types';
import type { ScoreProps } from '../parts/game-screen';
import { SeatBadge } from '../parts/SeatBadge';
import { gridText } from '../text/power-grid';
import styles from './Score.module.css';

const text = gridText.score;

export function Score({ view, result, seats }: ScoreProps<GridTypes>) {
  const rows = seats
    .map(({ seat, name }) => {
      const { money, cities } = view.players[seat]!;
      return { seat, name, powered: result.scores[seat]!, money: money!, cities: cities.length };
    })
    .toSorted((a, b) => b.powered - a.powered || b.money - a.money || b.cities - a.cities);
  return (
    <>
      <table className={styles.scores}>
        <thead>
          <tr>
            {[text.company, text.powered, text.money, text.connected].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ seat, name, powered, money, cities }) => (
            <tr key={seat} data-won={result.winners.includes(seat)}>
              <th scope="row">
                <span>
                  <SeatBadge seat={seat} />
                  <bdi>{name}</bdi>
                </span>
              </th>
              <td>{powered}</td>
              <td>{money}</td>
              <td>{cities}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{text.summary(result.rounds)}</p>
    </>
  );
}
