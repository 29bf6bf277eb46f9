import { area, line } from 'd3-shape';
import type { Estimate } from '../../../../lab/statistics';
import { labText } from '../words/lab';
import { Chart } from './Chart';
import styles from './charts.module.css';
import type { Series } from './series';
import { Hatching } from './Swatch';

const text = labText.charts;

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
      title={text.histogram.title}
      description={text.histogram.describe(series)}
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

export function SurvivalCurve({ series }: { readonly series: readonly Series[] }) {
  return (
    <Chart
      title={text.survival.title}
      description={text.survival.describe(series)}
      empty={series.length === 0}
      largestShare={1}
    >
      {({ x, y }) => {
        const across = (_: Estimate, height: number) => x(height);
        const hasBlocks = (_: Estimate, height: number) => height > 0;
        const curve = line(across, ({ value }) => y(value)).defined(hasBlocks);
        const interval = area(
          across,
          ({ low }) => y(low),
          ({ high }) => y(high),
        ).defined(hasBlocks);
        return series.map(({ place, standing }) => (
          <g key={place} className={styles.series} data-place={place}>
            <path className={styles.interval} d={interval(standing)!} />
            <path className={styles.curve} d={curve(standing)!} />
          </g>
        ));
      }}
    </Chart>
  );
}
