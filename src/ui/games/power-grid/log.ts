import type { GridEvent } from '../../../rules/power-grid/log';
import type { LogLine } from '../../kit/game-screen';
import { isolated } from '../../kit/isolated';
import type { NamedSeat } from '../../kit/seats';
import { gridLogText } from './words/log';

const TONES: Partial<Record<GridEvent['type'], LogLine['tone']>> = {
  'round-started': 'heading',
  'order-set': 'detail',
  'phase-started': 'detail',
  'plant-drawn': 'detail',
  'plant-buried': 'detail',
  'plant-retired': 'detail',
  'fuel-refilled': 'detail',
  'step-three-drawn': 'alarm',
  'step-started': 'alarm',
};

export function logLine(event: GridEvent, seats: readonly NamedSeat[]): LogLine {
  const shown = event.type === 'city-connected' ? { ...event, name: isolated(event.name) } : event;
  return {
    seat: 'seat' in event ? event.seat : null,
    text: gridLogText(shown, seats),
    tone: TONES[event.type] ?? 'plain',
  };
}

/** By seat, the cities that it powered when it last ran its plants. */
export function lastPowered(log: readonly GridEvent[], seats: readonly NamedSeat[]): number[] {
  const firings = log.filter((event) => event.type === 'plants-fired');
  return seats.map(({ seat }) => firings.findLast((each) => each.seat === seat)?.powered ?? 0);
}

/** The last round pays no income, and counts what each seat could power. */
export function poweredByRound(log: readonly GridEvent[]): (readonly number[])[] {
  const rounds: (readonly number[])[] = [];
  let powered: readonly number[] = [];
  for (const event of log) {
    if (event.type === 'order-set' && rounds.length === 0) {
      powered = event.order.map(() => 0);
      rounds.push(powered);
    }
    if (event.type === 'plants-fired') powered = powered.with(event.seat, event.powered);
    if (event.type === 'fuel-refilled') rounds.push(powered);
    if (event.type === 'game-over') rounds.push(event.powered);
  }
  return rounds;
}
