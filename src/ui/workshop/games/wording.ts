// What every language needs in order to speak of the two set-ups.

import { seatFor } from '../../../match/seat';
import type { TriedSetUp } from '../../../storage/lab-work';

export const letter = (side: number) => (side === 0 ? 'A' : 'B');

/** Seats that are alike, together. `ownHand` is set where a bot has not the hand of its level. */
export function groupSeats(seats: TriedSetUp['seats']) {
  const keys = seats.map(({ player, hand, help, headStart, person }, place) =>
    person ? place : [player, hand, help, headStart].join(),
  );
  return [...new Set(keys)].map((key) => {
    const seat = seats[keys.indexOf(key)]!;
    const ownHand = !seat.person && seat.hand !== seatFor(seat.player).hand;
    return { seat, ownHand, count: keys.filter((other) => other === key).length };
  });
}

const decimals = (digits: number, options: Intl.NumberFormatOptions = {}) =>
  new Intl.NumberFormat('en-GB', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    ...options,
  }).format;

const POINTS = decimals(0, { signDisplay: 'exceptZero' });
const points = (share: number) => POINTS(100 * share).replace('-', '−');
const percent = decimals(1, { style: 'percent', signDisplay: 'negative' });
const times = decimals(2, { signDisplay: 'negative' });

/** How the figures of each topic are written. */
export const FORMATS = {
  turns: decimals(1),
  collapses: times,
  'first-seat': points,
  seat: points,
  stalemates: percent,
  cause: times,
  energy: percent,
  'card-use': times,
  'card-edge': points,
};
