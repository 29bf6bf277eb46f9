import { isInPlay, type CityId, type Land, type Link } from '../../../rules/power-grid/map';
import { chartOf } from './chart/chart';
import styles from './Links.module.css';

type Route = readonly CityId[];

function follows({ from, to }: Link, route: Route): boolean {
  return (
    route.includes(from) &&
    route.includes(to) &&
    Math.abs(route.indexOf(from) - route.indexOf(to)) === 1
  );
}

interface LinksProps {
  readonly land: Land;
  readonly planned: readonly Route[];
  /** To the city that is pointed at. */
  readonly shown: Route;
}

/** The power lines with their costs. Of the regions out of play, only a trace. */
export function Links({ land, planned, shown }: LinksProps) {
  const { sites, costs } = chartOf(land.map);
  const { links } = land.map;
  const isUsed = ({ from, to }: Link) => isInPlay(land, from) && isInPlay(land, to);
  const isPlanned = (link: Link) => planned.some((route) => follows(link, route));
  const line = (route: Route) =>
    route.map((city, index) => `${index ? 'L' : 'M'}${sites[city]!.x} ${sites[city]!.y}`).join('');
  const lines = (some: readonly Link[]) => some.map(({ from, to }) => line([from, to])).join('');

  return (
    <g className={styles.links}>
      <path d={lines(links.filter((link) => !isUsed(link)))} className={styles.unused} />
      {sites.map(
        ({ x, y }, city) =>
          !isInPlay(land, city) && <circle key={city} cx={x} cy={y} r={5} className={styles.dot} />,
      )}
      <path d={lines(links.filter(isUsed))} className={styles.line} />
      <path d={planned.map(line).join('') + line(shown)} className={styles.casing} />
      <path d={planned.map(line).join('')} className={styles.planned} />
      <path d={line(shown)} className={styles.shown} />
      {links.map(
        (link, index) =>
          isUsed(link) && (
            <g key={index} transform={`translate(${costs[index]!.x} ${costs[index]!.y})`}>
              <g
                className={styles.cost}
                data-on-route={isPlanned(link) || follows(link, shown) ? '' : undefined}
              >
                <circle r={10.5} />
                <text>{link.cost}</text>
              </g>
            </g>
          ),
      )}
    </g>
  );
}
