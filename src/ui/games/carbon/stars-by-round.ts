import { totalStars } from '../../../rules/carbon/cards';
import type { CarbonEvent } from '../../../rules/carbon/log';

/** Every seat's stars at the deal, and then after each round. */
export function starsByRound(log: readonly CarbonEvent[]): number[][] {
  const rounds: number[][] = [];
  for (const event of log) {
    if (event.type === 'game-started') rounds.push(Array<number>(event.seats).fill(0));
    if ('round' in event) rounds[event.round] ??= [...rounds.at(-1)!];
    if (event.type === 'cities-won') rounds.at(-1)![event.seat]! += totalStars(event.cities);
  }
  return rounds;
}
