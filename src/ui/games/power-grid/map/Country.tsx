import { memo, useId } from 'react';
import type { Land } from '../../../../rules/power-grid/map';
import { gridMapText as text } from '../words/map';
import { chartOf } from './chart/chart';
import { middleOf } from './chart/geometry';
import { linesOf } from './chart/labels';
import styles from './Country.module.css';
import { Terrain, tintOf } from './Terrain';

/** The land and the sea around it, with the regions that are out of play in shadow. */
export const Country = memo(function Country({ land }: { readonly land: Land }) {
  const { coast, ripples, regions, scenery } = chartOf(land.map);
  const ashore = useId();
  return (
    <g className={styles.country}>
      <clipPath id={ashore}>
        <path d={coast} clipRule="evenodd" />
      </clipPath>
      {ripples.map((ripple, index) => (
        <path key={index} d={ripple} className={styles.ripple} />
      ))}
      <path d={coast} className={styles.cliff} />
      <path d={coast} className={styles.ground} />
      <g clipPath={`url(#${ashore})`}>
        {regions.map((outline, region) => (
          <path key={region} d={outline} fill={tintOf(region)} />
        ))}
        <path d={regions.join('')} className={styles.verge} />
        <path d={coast} className={styles.beach} />
      </g>
      <Terrain features={scenery} />
      <g clipPath={`url(#${ashore})`}>
        {regions.map((outline, region) => (
          <path
            key={region}
            d={outline}
            className={land.regions.includes(region) ? styles.border : styles.unused}
          />
        ))}
      </g>
      <path d={coast} className={styles.coast} />
    </g>
  );
});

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
