import type { Feature } from './chart/scenery';

const SHADE = '#2a211c';

const PEAK = (
  <>
    <path d="M-14 8-3-11l6 9 3-4 9 14z" fill="#8b86a3" />
    <path d="M-3-11 3-2l3-4 9 14H0l-3-9z" fill="#625c80" />
    <path d="m-3-11 4.3 6.5-3-1-1.8 2.5-1.5-2.5-2.3 1z" fill="#fffaf0" />
  </>
);
const PINES = (
  <>
    <path d="m5-11 5 8H8l4 7H6v3H4V4h-6l4-7H0z" fill="#3f7359" />
    <path d="m-4-8 5 8h-2l4 7h-6v3h-2V7h-6l4-7h-2z" fill="#2e5d4b" />
  </>
);
const TREE = (
  <>
    <path d="M-1 1h2v8h-2z" fill="#6b4a32" />
    <path d="M-5 4a4.5 4.5 0 0 1-1-8 6 6 0 0 1 12 0 4.5 4.5 0 0 1-1 8z" fill="#6b9455" />
    <path d="M5 4a4.5 4.5 0 0 0 1-8Q5 3-5 4z" fill={SHADE} opacity=".18" />
  </>
);
const HILLS = (
  <g fill={SHADE}>
    <path d="M-12 6q7-15 15 0-8-10-15 0zM0 0q6-11 13 3Q6-6 0 0z" opacity=".38" />
    <path d="M-4-1q4 1 7 7h-5z" opacity=".12" />
  </g>
);
const GRASS = (
  <path d="m-6 4-2-5m4 5v-7m2 7 2-5M5 7 4 3m3 4 1-5" stroke="#5c7a4c" strokeWidth="1.2" />
);
const ROCKS = (
  <>
    <path d="m-10 6 3-9 6-3 4 7 4-1 4 6z" fill="#8e9a94" />
    <path d="m-1-6 4 7 4-1 4 6H0z" fill="#66756f" />
  </>
);
const WORKS = (
  <>
    <path d="M-10 8V0l5-3v3l5-3v3h3l1-9h3l1 9h2v8z" fill="#96533f" />
    <path d="M-7 3h2v2h-2zm5 0h2v2h-2zm5 0h2v2H3z" fill="#ffe6a8" />
  </>
);
const POND = (
  <>
    <path d="M-12 2q0-6 8-5 6-4 13-1 6 5-2 8-6 0-9 2-10 1-10-4z" fill="#6fa9bd" />
    <path d="M-6 1h6m2-2h4" stroke="#e4f2f2" />
  </>
);
const FIELD = (
  <>
    <path d="m-12 5 6-11h18L6 5z" fill="#d6a441" />
    <path d="m-7.5 4 5-9M-3 4l5-9m-.5 9 5-9" stroke="#a3722a" />
  </>
);
const WAVE = <path d="M-12 0q3 4 6 0 3 4 6 0 3 4 6 0 3 4 6 0" stroke="#f7eedb" opacity=".22" />;

/** A map's regions take these in their order. After the last they begin again. */
const COUNTRIES = [
  { tint: '#b9d3c2', drawings: [ROCKS, GRASS, GRASS] },
  { tint: '#cfc6dc', drawings: [PEAK, PEAK, HILLS] },
  { tint: '#a9c48f', drawings: [PINES, PINES, TREE] },
  { tint: '#e3b79b', drawings: [WORKS, HILLS, HILLS] },
  { tint: '#d5e0ac', drawings: [POND, GRASS, TREE] },
  { tint: '#f0d78f', drawings: [FIELD, TREE, HILLS] },
  { tint: '#e6bfc4', drawings: [TREE, HILLS, GRASS] },
  { tint: '#c3d2e0', drawings: [PEAK, PINES, ROCKS] },
];

const countryOf = (region: number) => COUNTRIES[region % COUNTRIES.length]!;

export const tintOf = (region: number) => countryOf(region).tint;

export function Terrain({ features }: { readonly features: readonly Feature[] }) {
  return (
    <g fill="none" strokeLinecap="round">
      {features.map(({ x, y, region }, index) => {
        const drawings = region === null ? [WAVE] : countryOf(region).drawings;
        return (
          <g key={index} transform={`translate(${x} ${y})`}>
            {drawings[index % drawings.length]}
          </g>
        );
      })}
    </g>
  );
}
