import type { Seat } from '../core/contract';
import { changePlayer, stopWaitingFor, type Draft } from './draft';
import { covers, minus, tokensIn, type Stock } from './fuel';
import type { Firing } from './move';
import { appetiteOf, capacityOf } from './plants';
import type { Company } from './state';
import { subsetsOf } from './subsets';

/** By cities powered. */
// prettier-ignore
export const INCOMES = [10, 22, 33, 44, 54, 64, 73, 82, 90, 98, 105, 112, 118, 124, 129, 134, 138, 142, 145, 148, 150] as const;

export function incomeFor(powered: number): number {
  return INCOMES[Math.min(powered, INCOMES.length - 1)]!;
}

export function burntBy({ plants, hybridCoal }: Firing): Stock {
  const { coal, oil, garbage, uranium, hybrid } = appetiteOf(plants);
  return { coal: coal + hybridCoal, oil: oil + hybrid - hybridCoal, garbage, uranium };
}

export function poweredBy({ cities }: Company, { plants }: Firing): number {
  return Math.min(cities.length, capacityOf(plants));
}

/** All that its fuel allows. The first fires nothing. */
export function firingsOf(company: Company): Firing[] {
  const firings: Firing[] = [];
  for (const plants of subsetsOf(company.plants)) {
    const { hybrid } = appetiteOf(plants);
    for (let hybridCoal = 0; hybridCoal <= hybrid; hybridCoal++) {
      const firing = { plants, hybridCoal };
      if (covers(company.fuel, burntBy(firing))) firings.push(firing);
    }
  }
  return firings;
}

/** Powers the most cities, and of those ways burns the fuel that is worth least. */
export function bestFiring(company: Company, worthOf: (burnt: Stock) => number = tokensIn): Firing {
  return firingsOf(company).reduce((best, firing) => {
    const gain = poweredBy(company, firing) - poweredBy(company, best);
    const saves = () => worthOf(burntBy(firing)) < worthOf(burntBy(best));
    return gain > 0 || (gain === 0 && saves()) ? firing : best;
  });
}

export function firePlants(draft: Draft, seat: Seat, firing: Firing): void {
  const player = draft.state.players[seat]!;
  const burnt = burntBy(firing);
  const powered = poweredBy(player, firing);
  const income = incomeFor(powered);
  changePlayer(draft, seat, { money: player.money + income, fuel: minus(player.fuel, burnt) });
  stopWaitingFor(draft, seat);
  draft.events.push({ type: 'plants-fired', seat, plants: firing.plants, burnt, powered, income });
}
