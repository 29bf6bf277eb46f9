import { isLinkInPlay, type CityId, type Land, type Link } from '../../../../rules/power-grid/map';
import { chartOf } from './chart/chart';
import { Lines, pathAlong } from './Lines';
import styles from './Links.module.css';

type Route = readonly CityId[];

function follows({ from, to }: Link, route: Route): boolean {
  const [one, other] = [route.indexOf(from), route.indexOf(to)];
  return one >= 0 && other >= 0 && Math.abs(one - other) === 1;
}

interface LinksProps {
  readonly land: Land;
  readonly planned: readonly Route[];
  /** To the city that is pointed at. */
  readonly shown: Route;
}

/** The power lines with their costs, and the routes that stand out among them. */
export function Links({ land, planned, shown }: LinksProps) {
  const { costs } = chartOf(land.map);
  const routes = [...planned, shown];
  return (
    <>
      <Lines land={land} />
      <g className={styles.lines}>
        <path d={pathAlong(land, routes)} className={styles.casing} />
        <path d={pathAlong(land, planned)} className={styles.planned} />
        <path d={pathAlong(land, [shown])} className={styles.shown} />
      </g>
      {land.map.links.map(
        (link, index) =>
          isLinkInPlay(land, link) && (
            <g
              key={index}
              className={styles.cost}
              style={{ translate: `${costs[index]!.x}px ${costs[index]!.y}px` }}
              data-on-route={routes.some((route) => follows(link, route)) ? '' : undefined}
            >
              <circle r={10.5} />
              <text>{link.cost}</text>
            </g>
          ),
      )}
    </>
  );
}
