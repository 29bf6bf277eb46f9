import type { CarbonEvent } from '../../../rules/carbon/log';
import type { LogLine } from '../../kit/game-screen';
import type { NamedSeat } from '../../kit/seats';
import type { Edition } from './edition';
import { carbonLogText } from './words/log';

const TONES: Partial<Record<CarbonEvent['type'], LogLine['tone']>> = {
  'turn-started': 'heading',
  'cards-drawn': 'detail',
  'deck-reshuffled': 'detail',
  'reward-declined': 'detail',
  'activation-started': 'detail',
  'card-paid': 'detail',
  'energy-counted': 'detail',
  'turn-missed': 'alarm',
  'tower-collapsed': 'alarm',
  'last-round': 'alarm',
  'stalemate-warning': 'alarm',
};

export function logLine(
  event: CarbonEvent,
  seats: readonly NamedSeat[],
  { rules, words }: Edition,
): LogLine | null {
  const text = carbonLogText(event, seats, words, rules.edition.wonCitiesFaceUp);
  if (text === null) return null;
  return {
    text,
    seat: 'seat' in event ? event.seat : null,
    tone: TONES[event.type] ?? 'plain',
    ...('rival' in event && { against: event.rival }),
  };
}
