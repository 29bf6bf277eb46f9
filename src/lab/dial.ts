// Tuning turns one dial, which scales the sway and the table's softness together and leaves the rest
// of the preset alone. The blocks that a hand adds before a fall are about inversely proportional to
// that dial, and the collapses in a game about proportional, so each probe says how far to turn it next.

import type { TowerSettings } from '../physics/preset';
import { SHAPE_RANGES } from '../physics/setting-ranges';

export const DIALLED = ['sway', 'swayPerBlock', 'tableSoftness'] as const;
export type Dialled = Partial<Pick<TowerSettings, (typeof DIALLED)[number]>>;

/** The settings that a tuning moved, with their new values. */
export function changesBetween(before: Required<Dialled>, tuned: Required<Dialled>): Dialled {
  const moved = DIALLED.filter((key) => before[key] !== tuned[key]);
  return Object.fromEntries(moved.map((key) => [key, tuned[key]]));
}

interface Stage {
  /** How many towers or games a probe has, and how near to the target it has to come. */
  readonly count: number;
  readonly within: number;
}

/** What the dial is turned for. */
interface Goal {
  readonly target: number;
  /** The least that the figure can be. */
  readonly floor: number;
  /** What a harder tower does to the figure. */
  readonly harder: 'raises' | 'lowers';
  /** Small probes find the neighbourhood, and a large one has to confirm it. */
  readonly rough: Stage;
  readonly fine: Stage;
  /** The figure with these settings. Each `probe`, from 1, must have seeds of its own. */
  measure(settings: TowerSettings, count: number, probe: number): Promise<number>;
}

const MOST_PROBES = 14;
/** The dial turns by at most this factor at once, as one probe says little about far away. */
const LARGEST_TURN = 3;
/** A setting of 0 cannot be scaled up, so it starts from this share of its range. */
const FOOTHOLD = 0.02;

function turned(settings: TowerSettings, factor: number): TowerSettings {
  const scaled = DIALLED.map((key) => {
    const { most } = SHAPE_RANGES[key];
    const from = factor > 1 ? Math.max(settings[key], FOOTHOLD * most) : settings[key];
    return [key, Number(Math.min(most, from * factor).toFixed(4))];
  });
  return { ...settings, ...Object.fromEntries(scaled) };
}

/** Whether the dial is at its end, or as good as, in this direction. */
function atEnd(settings: TowerSettings, harder: boolean): boolean {
  return DIALLED.every((key) => {
    const share = settings[key] / SHAPE_RANGES[key].most;
    return harder ? share === 1 : share < FOOTHOLD;
  });
}

/** The last settings that were tried, and why the search ended there. */
export async function turnDial(
  from: TowerSettings,
  goal: Goal,
): Promise<{ settings: TowerSettings; ending: 'found' | 'end-of-dial' | 'gave-up' }> {
  const { target, floor, rough, fine } = goal;
  let settings = from;
  let stage = rough;
  let missesTheSameWay = 0;
  let lastMiss = 0;
  for (let probe = 1; ; probe++) {
    const figure = await goal.measure(settings, stage.count, probe);
    const miss = figure - target;
    const harder = goal.harder === 'lowers' ? miss > 0 : miss < 0;

    if (stage === fine && Math.abs(miss) <= fine.within) return { settings, ending: 'found' };
    if (Math.abs(miss) <= rough.within) stage = fine;
    else if (atEnd(settings, harder)) return { settings, ending: 'end-of-dial' };
    if (probe === MOST_PROBES) return { settings, ending: 'gave-up' };

    // Near either end the dial loses its effect, so misses on one side earn ever bolder turns.
    missesTheSameWay = miss * lastMiss > 0 ? missesTheSameWay + 1 : 0;
    lastMiss = miss;
    const boldness = 1 + missesTheSameWay * (stage === fine ? 0.5 : 1);
    const turn = 1 + (boldness * Math.abs(miss)) / (Math.min(figure, target) - floor);
    const factor = Math.min(LARGEST_TURN, turn);
    settings = turned(settings, harder ? factor : 1 / factor);
  }
}
