// Bots that favour one source of energy, to show whether each is a way to win.

import type { Bot } from '../src/games/bot';
import { plantsOn, type Grid } from '../src/games/carbon/bots/grid';
import { greenOn, usualWeather } from '../src/games/carbon/bots/income';
import { memoised } from '../src/games/carbon/bots/memoised';
import { outlookOf } from '../src/games/carbon/bots/outlook';
import { regularMove } from '../src/games/carbon/bots/regular';
import type { CarbonEvent } from '../src/rules/carbon/log';
import type { CarbonTypes } from '../src/rules/carbon/types';

export const FAMILIES = ['coal', 'gas', 'nuclear', 'green'] as const;
type Family = (typeof FAMILIES)[number];

/** The output that a devotee accepts from other plants, for each unit from its own. */
const ALLOWANCE: Record<Family, number> = { coal: 0.45, gas: 0.38, nuclear: 0.5, green: 0.26 };
/** The points a turn that it gives up for each unit beyond that. */
const DISTASTE: Record<Family, number> = { coal: 0.4, gas: 0.4, nuclear: 0.4, green: 0.5 };
/** The points a turn that it sees in each unit of its own output, beyond what that earns. */
const LIKING: Record<Family, number> = { coal: 0.1, gas: 0.1, nuclear: 0.1, green: 0.14 };
/** Green plants produce every turn, and others about this seldom. */
const TURNS_PER_RUN = 2.5;

/** The regular bot, but it seeks plants of one source, and shuns those that would water it down. */
export function devoteeOf(family: Family): Bot<CarbonTypes> {
  return ({ view, towerRisk }) => {
    const outlook = outlookOf(view, towerRisk);
    const weather = usualWeather(view);
    const output = (grid: Grid, of: Family) =>
      of === 'green'
        ? TURNS_PER_RUN * greenOn(grid, weather)
        : plantsOn(grid, of) * view.terms.plants[of].energy;
    const income = memoised((grid: Grid) => {
      const own = output(grid, family);
      const others = FAMILIES.reduce((total, each) => total + output(grid, each), -own);
      const excess = Math.max(0, others - ALLOWANCE[family] * own);
      return outlook.income(grid) + LIKING[family] * own - DISTASTE[family] * excess;
    });
    return regularMove(view, { ...outlook, income });
  };
}

/** The energy that a seat counted at the ends of its turns, and how much came from this family. */
export function energyFrom(log: readonly CarbonEvent[], seat: number, family: Family) {
  let [own, all, thisTurn] = [0, 0, 0];
  for (const event of log) {
    if (event.type === 'turn-started') thisTurn = 0;
    if (event.type === 'plants-activated' && event.source === family) thisTurn += event.energy;
    if (event.type === 'energy-counted' && event.seat === seat) {
      own += family === 'green' ? event.green : thisTurn;
      all += event.energy;
    }
  }
  return { own, all };
}
