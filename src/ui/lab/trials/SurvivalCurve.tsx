import { area, line } from 'd3-shape';
import type { Estimate } from '../../../lab/statistics';
import { labText } from '../words/lab';
import { Chart } from './Chart';
import styles from './charts.module.css';
import type { Series } from './series';

const text = labText.charts.survival;

export function SurvivalCurve({ series }: { readonly series: readonly Series[] }) {
  return (
    <Chart
      title={text.title}
      description={text.describe(series)}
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
