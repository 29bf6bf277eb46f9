import type { Land } from '../../../../rules/power-grid/map';
import { gridMapText as text } from '../words/map';
import { chartOf } from './chart/chart';
import { middleOf } from './chart/geometry';
import { linesOf } from './chart/labels';
import styles from './Country.module.css';

export function RegionNames({ land }: { readonly land: Land }) {
  return chartOf(land.map).regionNames.map(({ box, scale }, region) => (
    <text
      key={region}
      className={styles.name}
      transform={`translate(${middleOf(box).x} ${middleOf(box).y}) scale(${scale})`}
      data-unused={land.regions.includes(region) ? undefined : ''}
    >
      {linesOf(text.place(land.map.regions[region]!)).map((line, index, { length }) => (
        <tspan key={index} x={0} y={0} dy={`${(index - (length - 1) / 2) * 1.15}em`}>
          {line}
        </tspan>
      ))}
    </text>
  ));
}
