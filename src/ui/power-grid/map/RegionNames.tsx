import type { Land } from '../../../rules/power-grid/map';
import { gridMapText as text } from '../../text/power-grid-map';
import { chartOf } from './chart/chart';
import { linesOf } from './chart/labels';
import styles from './Country.module.css';

export function RegionNames({ land }: { readonly land: Land }) {
  return chartOf(land.map).regionNames.map(({ x, y }, region) => (
    <text
      key={region}
      className={styles.name}
      data-unused={land.regions.includes(region) ? undefined : ''}
    >
      {linesOf(text.place(land.map.regions[region]!)).map((line, index, { length }) => (
        <tspan key={index} x={x} y={y} dy={`${(index - (length - 1) / 2) * 1.15}em`}>
          {line}
        </tspan>
      ))}
    </text>
  ));
}
