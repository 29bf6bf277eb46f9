// How long a game takes: the turns that bots were counted to need, at a person's pace and a bot's.

import { percentile } from '../../../../hands/percentile';
import { PAUSE_MS, type Speed } from '../../../../match/pace';
import type { Pace, PacedTable } from '../../../../storage/pace';

interface Counts {
  /** With 2, 3 and 4 players. */
  readonly turns: readonly [number, number, number];
  /** The rest are for one turn. */
  readonly taps: number;
  readonly blocks: number;
  /** The curtains and bars, which open hands do without. */
  readonly steps: number;
}

/** Means among casual bots: `turns` from `npm run measure:quick`, the rest from `measure:taps`. */
const COUNTS: Readonly<Record<string, Record<'full' | 'quick', Counts>>> = {
  'power-failure': {
    full: { turns: [29, 32, 41], taps: 7.7, blocks: 2.4, steps: 2 },
    quick: { turns: [8, 9, 12], taps: 8.5, blocks: 3.9, steps: 2.1 },
  },
  'power-on': {
    full: { turns: [31, 36, 46], taps: 7.1, blocks: 1.6, steps: 1.1 },
    quick: { turns: [10, 15, 16], taps: 7.3, blocks: 3, steps: 2.2 },
  },
};

/** Our guesses, which allow for thought. Nobody has been timed for them. */
const SECONDS = { tap: 4, block: 10, step: 3 };
/** A bot pauses before each move, which takes a person two taps, and its block lasts about three pauses. */
const PAUSES = { tap: 0.5, block: 3 };

const countsOf = ({ game, quick }: PacedTable) => COUNTS[game]![quick ? 'quick' : 'full'];

function estimatedTurn(table: PacedTable): number {
  const { taps, blocks, steps } = countsOf(table);
  return taps * SECONDS.tap + blocks * SECONDS.block + (table.curtain ? steps * SECONDS.step : 0);
}

/** A table that was slow or fast in one kind of game is taken to be as much so in the others. */
function personsTurn(table: PacedTable, measured: readonly Pace[]): number {
  const ratios = measured.map((pace) => pace.seconds / estimatedTurn(pace));
  return estimatedTurn(table) * (ratios.length > 0 ? percentile(ratios, 50) : 1);
}

interface Players {
  readonly people: number;
  readonly bots: number;
  /** The bots'. */
  readonly speed: Speed;
}

export function minutesFor(
  table: PacedTable,
  { people, bots, speed }: Players,
  measured: readonly Pace[],
): number {
  const { turns, taps, blocks } = countsOf(table);
  const seats = people + bots;
  const botsTurn = ((taps * PAUSES.tap + blocks * PAUSES.block) * PAUSE_MS[speed]) / 1000;
  const round = people * personsTurn(table, measured) + bots * botsTurn;
  return Math.max(1, Math.round((round * turns[seats - 2]!) / seats / 60));
}
