// How well the risk that was shown foretold the blocks that fell.

import { rate, sum, type Estimate } from './statistics';
import type { PlacedBlock } from './trial';

/** Where one band ends and the next begins. */
const EDGES = { risk: [0.05, 0.2, 0.4, 0.6, 0.8], margin: [0.06, 0.12, 0.18] } as const;

export interface Band {
  /** `null` where the band is open. */
  readonly from: number | null;
  readonly below: number | null;
  readonly blocks: number;
  /** The mean risk, and the share that fell. */
  readonly shown: number;
  readonly fell: Estimate;
}

const falls = (blocks: readonly PlacedBlock[]) => blocks.filter(({ fell }) => fell).length;

/** The bands that hold any blocks. */
export function bandsOf(blocks: readonly PlacedBlock[], by: keyof typeof EDGES): Band[] {
  return [null, ...EDGES[by]].flatMap((from, index) => {
    const below = EDGES[by][index] ?? null;
    const inside = blocks.filter(
      (block) => block[by] >= (from ?? -Infinity) && block[by] < (below ?? Infinity),
    );
    if (inside.length === 0) return [];
    const shown = sum(inside.map(({ risk }) => risk)) / inside.length;
    return { from, below, blocks: inside.length, shown, fell: rate(falls(inside), inside.length) };
  });
}

/** Mean squared errors: of the risk, and of the share of these very blocks that fell at each height. */
export function brierScores(blocks: readonly PlacedBlock[]) {
  const heights = [...new Set(blocks.map(({ height }) => height))];
  const byHeight = heights.map((height) => {
    const level = blocks.filter((block) => block.height === height);
    return falls(level) * (1 - falls(level) / level.length);
  });
  const byRisk = blocks.map(({ risk, fell }) => (risk - Number(fell)) ** 2);
  return { risk: sum(byRisk) / blocks.length, height: sum(byHeight) / blocks.length };
}
