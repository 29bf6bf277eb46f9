import { useEdition } from '../edition';
import styles from './chapters.module.css';

/** A block: how far across, how many blocks up, and how many degrees it is tilted. */
type Place = readonly [across: number, up: number, tilt?: number];

interface Drawing {
  readonly resting: readonly Place[];
  /** The block that is being stacked. */
  readonly newest?: Place;
  readonly arrow?: string;
}

const stacked = (...offsets: number[]) => offsets.map((across, up): Place => [across, up]);

const SKETCHES = {
  low: { resting: stacked(0, 0.5, 0) },
  tall: { resting: stacked(-2, -1, -2, 0.5, 2), newest: [4, 5] },
  falling: { resting: [...stacked(-8, -6), [-1, 2.25, 18], [6, 3.3, 34]], newest: [15, 3.9, 58] },
  aiming: {
    resting: stacked(0, 0),
    newest: [0, 3.6],
    arrow: 'M-13-64h26m-22-4-4 4 4 4m18-8 4 4-4 4',
  },
  lowering: { resting: stacked(0, 0), newest: [0, 2.5], arrow: 'M0-62v16m-4-4 4 4 4-4' },
  released: { resting: stacked(0, 0), newest: [0, 2] },
  crooked: { resting: stacked(0, -2, 1.5, -1), newest: [2, 4] },
  missed: {
    resting: stacked(-9, -9, -9, -9),
    newest: [12, 0],
    arrow: 'M0-51q12 0 12 32m-4-4 4 4 4-4',
  },
} as const satisfies Record<string, Drawing>;

export type Sketch = keyof typeof SKETCHES;

const BLOCK_HEIGHT = 11;
const BLOCK_WIDTHS = { hex: 18, cube: BLOCK_HEIGHT };

function Block({ place: [across, up, tilt = 0] }: { readonly place: Place }) {
  const width = BLOCK_WIDTHS[useEdition().shape];
  return (
    <rect
      x={-width / 2}
      y={-BLOCK_HEIGHT / 2}
      width={width}
      height={BLOCK_HEIGHT}
      rx={1}
      transform={`translate(${across} ${-(up + 0.5) * BLOCK_HEIGHT}) rotate(${tilt})`}
    />
  );
}

/** A tower from the side, in the space of a card. */
export function TowerSketch({ sketch }: { readonly sketch: Sketch }) {
  const { resting, newest, arrow }: Drawing = SKETCHES[sketch];
  return (
    <svg className={styles.sketch} viewBox="-27 -72 54 75" aria-hidden>
      {resting.map((place, block) => (
        <Block key={block} place={place} />
      ))}
      <g className={styles.newest}>{newest && <Block place={newest} />}</g>
      <path d={`M-25 1h50${arrow ?? ''}`} />
    </svg>
  );
}
