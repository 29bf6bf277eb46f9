import type { ReactNode } from 'react';
import styles from './Landscape.module.css';
import { SEA, type Route } from './route';

const INK = '#4a3a2c';

/** Each stands on the origin, and is about 40 high. */
const SCENERY = {
  house: (
    <>
      <path d="M-15 0v-15h18V0zM3 0v-10h13V0z" fill="#fbf3df" />
      <path d="M-18-15l12-11 12 11zM3-10v-6h10l5 6z" fill="#c4573a" />
      <path d="M-9 0v-8h6v8z" fill="#ffc857" />
    </>
  ),
  tree: (
    <>
      <path d="M0 0v-14" />
      <path d="M-7-10c-10-2-8-14-2-15 0-11 18-11 18 0 6 1 8 13-2 15z" fill="#7fa650" />
    </>
  ),
  turbine: (
    <>
      <path d="M-2 0l1-28h2L2 0z" fill="#fbf3df" />
      <path d="M0-28l-2-19 5 4zM0-28l18 8-6 3zM0-28l-15 12v-7z" fill="#fbf3df" />
    </>
  ),
  pines: (
    <>
      <path d="M9 0v-4H0l5-9H2l7-14 7 14h-3l5 9H9" fill="#4f8a5e" />
      <path d="M-5 0v-5h-12l7-12h-4l9-18 9 18H0l7 12H-5" fill="#3b7350" />
    </>
  ),
  works: (
    <>
      <path d="M9-32c-5-5 2-10 6-7 5-5 12 2 6 6z" fill="#fbf3df" />
      <path d="M-17 0v-13l9-6v6l9-6v6h5l1-16h5l1 16h3V0z" fill="#a8694a" />
      <path d="M-12-8h4v4h-4zM-3-8h4v4h-4z" fill="#ffc857" />
    </>
  ),
  crag: (
    <>
      <path d="M-20 0l13-25 8 12 6-7L20 0z" fill="#b3a0a8" />
      <path d="M-7-25l-2 12 5 13h10z" fill="#8f7c8e" stroke="none" />
    </>
  ),
} satisfies Record<string, ReactNode>;

type Scenery = keyof typeof SCENERY;

/** From the mountains down to the shore. */
const COUNTRIES: readonly { readonly colour: string; readonly scenery: readonly Scenery[] }[] = [
  { colour: '#dccbb6', scenery: ['crag', 'pines', 'crag', 'works'] },
  { colour: '#b9cd9a', scenery: ['pines', 'pines', 'tree', 'works', 'pines'] },
  { colour: '#d5dc9c', scenery: ['turbine', 'tree', 'house', 'turbine'] },
  { colour: '#f0dfa8', scenery: ['house', 'tree', 'house', 'turbine', 'tree'] },
];

/** All that lies below a wavy line across the map at this height. */
function below({ width, height }: Route, y: number, swell: number, waves: number): string {
  const half = width / waves / 2;
  const rest = `t${half} 0`.repeat(2 * waves);
  return `M${-half / 2} ${y}q${half / 2} ${swell} ${half} 0${rest}V${height}H${-half}z`;
}

function Mountains({ route: { width, cell } }: { readonly route: Route }) {
  const count = Math.ceil(width / cell.height) + 1;
  // The taller ones are drawn first, so that they stand behind.
  const peaks = Array.from({ length: count }, (_, place) => ({
    x: (width * place) / (count - 1),
    size: (cell.height / 100) * (0.85 + 0.17 * Math.sin(place * 2.4)),
  })).toSorted((a, b) => b.size - a.size);
  return peaks.map(({ x, size }) => (
    <g key={x} transform={`translate(${x} ${0.72 * cell.height}) scale(${size})`}>
      <path d="M-85 0l38-36 10 5L0-64l30 30 12-6L88 0z" fill="#9a87a6" />
      <path d="M0-64L-6-36 10 0h78L42-40l-12 6z" fill="#7b6a8d" stroke="none" />
      <path d="M0-64l-19 17 11-2 5 9 7-9 13 2z" fill="#fbf3df" />
    </g>
  ));
}

function Sea({ route }: { readonly route: Route }) {
  const { width, height, cell } = route;
  const shore = height - SEA * cell.height;
  const ripples = Array.from({ length: Math.ceil(width / 110) }, (_, place) => place);
  return (
    <>
      <path d={below(route, shore - 3, 10, 4)} fill="#fbf3df" stroke="none" />
      <path d={below(route, shore + 4, 10, 4)} fill="#5f9db0" />
      {ripples.map((place) => (
        <path
          key={place}
          d={`M${30 + 110 * place} ${height - (place % 2 === 0 ? 14 : 24)}q5 5 10 0q5 5 10 0q5 5 10 0`}
          fill="none"
          stroke="#d9edf0"
        />
      ))}
      <g transform={`translate(${0.78 * width} ${height - 14})`}>
        <path d="M-16-6h32l-7 7H-10z" fill="#c4573a" />
        <path d="M1-9v-24l13 24zM-2-9v-18l-10 18z" fill="#fbf3df" />
      </g>
    </>
  );
}

interface LandscapeProps {
  readonly route: Route;
  /** By stop: whether the power line has reached it. */
  readonly lit: readonly boolean[];
}

/** The printed board: the country, and the power line that runs through it. */
export function Landscape({ route, lit }: LandscapeProps) {
  const { width, height, cell, stops, legs } = route;
  const foothills = 0.62 * cell.height;
  const depth = (height - SEA * cell.height - foothills) / COUNTRIES.length;
  const size = Math.min(cell.width / 125, cell.height / 135);

  // Half-way between two stops of a row, there is room above the line.
  const scenery = stops.flatMap((stop, place) => {
    const next = stops[place + 1];
    if (!next || next.x === stop.x) return [];
    const [x, y] = [(stop.x + next.x) / 2, Math.min(stop.y, next.y) - 0.09 * cell.height];
    const { scenery: kinds } = COUNTRIES[Math.floor((y - foothills) / depth)] ?? COUNTRIES[0]!;
    return { x, y, kind: kinds[Math.floor(1.3 * place) % kinds.length]! };
  });

  return (
    <svg className={styles.landscape} width={width} height={height} aria-hidden>
      <g stroke={INK} strokeWidth="1.3" strokeLinejoin="round" strokeLinecap="round">
        <rect width={width} height={height} fill="#f3c9a0" stroke="none" />
        <circle
          cx={0.3 * width}
          cy={0.3 * cell.height}
          r={0.2 * cell.height}
          fill="#ffe6a3"
          stroke="none"
        />
        <Mountains route={route} />
        {COUNTRIES.map(({ colour }, place) => (
          <path
            key={colour}
            d={below(route, foothills + place * depth, place % 2 === 0 ? 14 : -20, 2 + (place % 3))}
            fill={colour}
            strokeOpacity={place === 0 ? 1 : 0.25}
          />
        ))}
        <Sea route={route} />
        {scenery.map(({ x, y, kind }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y}) scale(${size})`}>
            <ellipse rx="21" ry="4" fill={INK} fillOpacity="0.14" stroke="none" />
            {SCENERY[kind]}
          </g>
        ))}
      </g>
      {legs.map((leg, place) => (
        <g key={leg} className={styles.leg} data-lit={lit[place]}>
          <path d={leg} />
          <path d={leg} />
        </g>
      ))}
    </svg>
  );
}
