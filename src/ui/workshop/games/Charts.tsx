import { scaleLinear } from 'd3-scale';
import { both, type Compared, type Comparison } from '../../../lab/games/compare';
import type { Estimate } from '../../../lab/statistics';
import '../../kit/theme/energy.css';
import styles from './Charts.module.css';
import { gameLabText } from './words/game-lab';

const text = gameLabText.charts;

/** A side's fill, as a key. B is striped, so that colour is not all that tells them apart. */
export function SideMark({ side }: { readonly side: 0 | 1 }) {
  return <span className={styles.mark} data-side={side} aria-hidden />;
}

export interface Row extends Pick<Compared, 'values' | 'verdict'> {
  readonly name: string;
  readonly source?: string;
  readonly format: (value: number) => string;
}

interface BarsProps {
  readonly title: string;
  readonly about: string;
  readonly rows: readonly Row[];
  readonly intervals: boolean;
}

/** A pair of bars for each row, all to one scale. It is a table too, for those who cannot see it. */
export function Bars({ title, about, rows, intervals }: BarsProps) {
  if (rows.length === 0) return null;
  const reach = ({ value, low, high }: Estimate) => (intervals ? [low, high] : [value]);
  const ends = rows.flatMap(({ values }) => values.flatMap((each) => (each ? reach(each) : [])));
  const x = scaleLinear([Math.min(0, ...ends), Math.max(0, ...ends)], [0, 100]);
  const between = (one: number, other: number) => ({
    left: `${x(Math.min(one, other))}%`,
    width: `${Math.abs(x(one) - x(other))}%`,
  });

  return (
    <table className={styles.bars} data-intervals={intervals}>
      <caption>
        <h3>{title}</h3> <small>{about}</small>
      </caption>
      <tbody>
        {rows.map(({ name, source, values, verdict, format }) => (
          <tr key={name} data-verdict={verdict}>
            <th scope="row" data-source={source}>
              {name}{' '}
              {(verdict === 'differs' || verdict === 'leans') && <em>{text.verdicts[verdict]}</em>}
            </th>
            <td>
              {both(values, (each, side) => (
                <div key={side} className={styles.line}>
                  <span className={styles.letter}>{gameLabText.letter(side)} </span>
                  <span className={styles.track}>
                    {each && <span data-side={side} style={between(0, each.value)} />}
                    {each && intervals && <i style={between(each.low, each.high)} />}
                  </span>
                  <span>
                    {each ? format(each.value) : text.missing}{' '}
                    {each && intervals && (
                      <small>{text.interval(format(each.low), format(each.high))}</small>
                    )}
                  </span>
                </div>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const MOST_COLUMNS = 12;

interface SpreadProps {
  readonly title: string;
  readonly games: Comparison['games'];
  readonly count: 'turns' | 'collapses';
}

/** A histogram of each side's games. */
export function Spread({ title, games, count }: SpreadProps) {
  const counts = both(games, (side) => side.map((game) => game[count]));
  const ranges = both(counts, (side) => [Math.min(...side), Math.max(...side)] as const);
  const [least, most] = [Math.min(...ranges.flat()), Math.max(...ranges.flat())];
  const width = Math.ceil((most - least + 1) / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil((most - least + 1) / width) }, (_, column) => {
    const from = least + column * width;
    const isInside = (value: number) => value >= from && value < from + width;
    return { from, games: both(counts, (side) => side.filter(isInside).length) };
  });
  const tallest = Math.max(...columns.flatMap((column) => column.games));

  return (
    <figure className={styles.spread}>
      <figcaption>{title}</figcaption>
      <div role="img" aria-label={text.describeSpread(title, ranges)}>
        {columns.map((column) => (
          <div key={column.from}>
            {both(column.games, (inside, side) => (
              <span
                key={side}
                data-side={side}
                style={{ height: `${(100 * inside) / tallest}%` }}
              />
            ))}
            <small>{column.from}</small>
          </div>
        ))}
      </div>
    </figure>
  );
}
