import { labText } from '../words/lab';
import { Chart } from './Chart';
import styles from './charts.module.css';
import type { Series } from './series';
import { Hatching } from './Swatch';

const text = labText.charts.histogram;

/** The share of its column that a height's bars fill. */
const FILL = 0.86;
const LEAST_SCALE = 0.2;

export function Histogram({ series }: { readonly series: readonly Series[] }) {
  const bars = series.flatMap(({ place, fell }, slot) =>
    fell.flatMap((share, height) => (share.value > 0 ? [{ place, slot, height, share }] : [])),
  );
  const barWidth = FILL / series.length;
  return (
    <Chart
      title={text.title}
      description={text.describe(series)}
      empty={series.length === 0}
      largestShare={Math.max(LEAST_SCALE, ...bars.map(({ share }) => share.high))}
    >
      {({ x, y }) => (
        <Hatching>
          {bars.map(({ place, slot, height, share }) => {
            const from = height - FILL / 2 + slot * barWidth;
            const middle = x(from + barWidth / 2);
            return (
              <g key={`${place} ${height}`} className={styles.series} data-place={place}>
                <rect
                  className={styles.bar}
                  x={x(from)}
                  y={y(share.value)}
                  width={x(barWidth) - x(0)}
                  height={y(0) - y(share.value)}
                />
                <path
                  className={styles.whisker}
                  d={`M${middle} ${y(share.low)}V${y(share.high)}`}
                />
              </g>
            );
          })}
        </Hatching>
      )}
    </Chart>
  );
}
