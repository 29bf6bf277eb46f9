import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { RULEBOOK_BAND } from '../../../../lab/statistics';
import { NEVER_FELL } from '../../../../lab/trial';
import { labText } from '../words/lab';
import styles from './charts.module.css';

const text = labText.charts;

/** In ems of the lettering, which grows with the reader's size of text. */
const MARGIN = { top: 1.3, right: 0.5, bottom: 1.55, left: 3.1 };
const EMS_A_GRID_LINE = 3.3;
const HEIGHT_TICKS = [1, 5, 10, 15, 20];

interface Scales {
  /** From a height in blocks. */
  readonly x: ScaleLinear<number, number>;
  /** From a share of the towers. */
  readonly y: ScaleLinear<number, number>;
}

interface ChartProps {
  readonly title: string;
  /** What the picture shows, for those who cannot see it. */
  readonly description: string;
  readonly largestShare: number;
  readonly empty: boolean;
  readonly children: (scales: Scales) => ReactNode;
}

/** Drawn at its real size, so that the lettering is the same on every screen. */
function useSize() {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0, em: 1 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      setSize({ width, height, em: parseFloat(getComputedStyle(entry!.target).fontSize) });
    });
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** Axes of height and of share of towers, with the rulebook's band behind whatever is plotted. */
export function Chart({ title, description, largestShare, empty, children }: ChartProps) {
  const [box, { width, height, em }] = useSize();
  const [left, right] = [MARGIN.left * em, width - MARGIN.right * em];
  const [top, bottom] = [MARGIN.top * em, height - MARGIN.bottom * em];
  const lines = Math.max(2, Math.round((bottom - top) / (EMS_A_GRID_LINE * em)));
  const x = scaleLinear([0.5, NEVER_FELL + 0.5], [left, right]);
  const y = scaleLinear([0, largestShare], [bottom, top]);
  const [from, to] = [x(RULEBOOK_BAND.low - 0.5), x(RULEBOOK_BAND.high + 0.5)];

  return (
    <figure className={styles.chart}>
      <figcaption>
        {title} <small>{text.intervals}</small>
      </figcaption>
      <div ref={box}>
        {bottom > top && right > left && (
          <svg role="img" aria-label={description}>
            <rect className={styles.band} x={from} width={to - from} height={bottom} rx={3} />
            <text x={(from + to) / 2} y={top - 3} textAnchor="middle">
              {text.band}
            </text>
            {y.ticks(lines).map((share) => (
              <g key={share} transform={`translate(0 ${y(share)})`}>
                <line className={styles.grid} x1={left} x2={right} />
                <text x={left - 4} dy="0.35em" textAnchor="end">
                  {labText.percent(share)}
                </text>
              </g>
            ))}
            {HEIGHT_TICKS.map((blocks) => (
              <text key={blocks} x={x(blocks)} y={height - 3} textAnchor="middle">
                {blocks}
              </text>
            ))}
            <text x={width} y={height - 3} textAnchor="end">
              {text.neverFell}
            </text>
            {children({ x, y })}
          </svg>
        )}
        {empty && <p>{text.empty}</p>}
      </div>
    </figure>
  );
}
