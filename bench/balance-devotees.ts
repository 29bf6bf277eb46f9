// Bots that favour one source of energy, to show whether each is a way to win.

import type { Bot } from '../src/games/bot';
import type { Family, Favourite } from '../src/games/carbon/bots/favourite';
import { regularBot } from '../src/games/carbon/bots/regular';
import type { SeatCount } from '../src/lab/games/count';
import { sum } from '../src/lab/statistics';
import type { CarbonTypes } from '../src/rules/carbon/types';

const TASTES: Record<Family, Omit<Favourite, 'family'>> = {
  coal: { liking: 0.1, allowance: 0.45, distaste: 0.4 },
  gas: { liking: 0.1, allowance: 0.38, distaste: 0.4 },
  nuclear: { liking: 0.1, allowance: 0.5, distaste: 0.4 },
  green: { liking: 0.14, allowance: 0.26, distaste: 0.5 },
};

/** The regular bot, but it seeks plants of one source, and shuns those that would water it down. */
export function devoteeOf(family: Family): Bot<CarbonTypes> {
  return regularBot({ favourite: { family, ...TASTES[family] } });
}

/** The energy that a seat counted at the ends of its turns, and how much came from this family. */
export function energyFrom({ energy }: SeatCount, family: Family) {
  const own = family === 'green' ? energy.solar + energy.wind + energy.hydro : energy[family];
  return { own, all: sum(Object.values(energy)) };
}
