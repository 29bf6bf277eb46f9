import { isInPlay, isLinkInPlay, type CityId, type Land } from '../../../../rules/power-grid/map';
import { chartOf } from './chart/chart';
import styles from './Links.module.css';

/** SVG path data. */
export function pathAlong({ map }: Land, routes: readonly (readonly CityId[])[]): string {
  const { sites } = chartOf(map);
  const step = (city: CityId, index: number) =>
    `${index === 0 ? 'M' : 'L'}${sites[city]!.x} ${sites[city]!.y}`;
  return routes.flatMap((route) => route.map(step)).join('');
}

/** The power lines, and a dot for each city. Of the regions out of play, only a trace. */
export function Lines({ land }: { readonly land: Land }) {
  const lines = (used: boolean) =>
    land.map.links
      .filter((link) => isLinkInPlay(land, link) === used)
      .map(({ from, to }) => [from, to]);
  return (
    <g className={styles.lines}>
      <path d={pathAlong(land, lines(false))} className={styles.unused} />
      <path d={pathAlong(land, lines(true))} className={styles.line} />
      {chartOf(land.map).sites.map(({ x, y }, city) => (
        <circle key={city} cx={x} cy={y} r={7} data-in-play={isInPlay(land, city)} />
      ))}
    </g>
  );
}
