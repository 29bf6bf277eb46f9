import { listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { GridEvent, Retirement } from '../../../../rules/power-grid/log';
import type { NamedSeat } from '../../../kit/seats';
import { amountText } from './amounts';
import { log as chinese } from './log.zh-TW';
import { gridMapText } from './map';

const { cities, stock } = amountText;

const PHASES = {
  auction: 'The auction opened.',
  buying: 'The fuel market opened.',
  building: 'Building began.',
  firing: 'It was time to power the cities.',
};

const RETIREMENTS: Readonly<Record<Retirement, string>> = {
  unsold: 'no plant was sold',
  outgrown: 'a network had outgrown it',
  'new-step': 'a new step was beginning',
  lowest: 'it was the lowest',
};

/** Everything is in the past tense, which reads as well after "You" as after a name. */
function logSentence(event: GridEvent, seats: readonly NamedSeat[]): string {
  const who = (seat: number) => seats[seat]!.name;
  switch (event.type) {
    case 'round-started':
      return `Round ${event.round}`;
    case 'order-set':
      return `The player order became ${event.order.map(who).join(', ')}.`;
    case 'phase-started':
      return PHASES[event.phase];
    case 'plant-chosen':
      return `${who(event.seat)} chose plant ${event.plant}.`;
    case 'bid-made':
      return `${who(event.seat)} bid ${event.amount}.`;
    case 'bid-passed':
      return `${who(event.seat)} passed.`;
    case 'auction-left':
      return `${who(event.seat)} bought no plant this round.`;
    case 'plant-bought':
      return `${who(event.seat)} bought plant ${event.plant} for ${event.paid}.`;
    case 'plant-scrapped':
      return `${who(event.seat)} scrapped plant ${event.plant}.`;
    case 'fuel-dumped':
      return `${who(event.seat)} had no room for ${stock(event.fuel)}.`;
    case 'plant-drawn':
      return `Plant ${event.plant} came into the market.`;
    case 'plant-buried':
      return `Plant ${event.plant} went under the deck.`;
    case 'plant-retired':
      return `Plant ${event.plant} left the game, as ${RETIREMENTS[event.why]}.`;
    case 'step-three-drawn':
      return 'The Step 3 card was drawn.';
    case 'step-started':
      return `Step ${event.step} began: each city now has room for ${event.step} companies.`;
    case 'fuel-bought':
      return `${who(event.seat)} bought ${stock(event.fuel)}${event.paid > 0 ? ` for ${event.paid}` : ''}.`;
    case 'city-connected':
      return `${who(event.seat)} connected ${gridMapText.place(event.name)} for ${event.paid}.`;
    case 'plants-fired':
      return `${who(event.seat)} powered ${cities(event.powered)} with ${stock(event.burnt)}, and earned ${event.income}.`;
    case 'fuel-refilled':
      return `The market gained ${stock(event.fuel)}.`;
    case 'game-over':
      return `${listed(event.winners.map(who))} won, powering ${cities(Math.max(...event.powered))}.`;
  }
}

export type Words = typeof logSentence;
export const gridLogText = translated(logSentence, { 'zh-TW': chinese });
