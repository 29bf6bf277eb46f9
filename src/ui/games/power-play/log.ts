import { designOf } from '../../../rules/power-play/cards';
import type { PlayEvent } from '../../../rules/power-play/log';
import type { LogLine } from '../../kit/game-screen';
import type { NamedSeat } from '../../kit/seats';
import { playLogText } from './words/log';

const TONES: Partial<Record<PlayEvent['type'], LogLine['tone']>> = {
  'round-began': 'heading',
  'turn-began': 'heading',
  'cards-drawn': 'detail',
  deployed: 'detail',
  'influence-changed': 'detail',
  'step-began': 'detail',
  'round-end-effect': 'detail',
  'encounter-drawn': 'alarm',
  'last-round-announced': 'alarm',
};

/** The end of a round is nobody's turn, so its first step opens a part of its own. */
function toneOf(event: PlayEvent): LogLine['tone'] {
  if (event.type === 'step-began' && event.step === 'encounter') return 'heading';
  return TONES[event.type] ?? 'plain';
}

const inWords = (event: PlayEvent, seats: readonly NamedSeat[]) =>
  playLogText(event, seats, 'card' in event && designOf(event.card).type === 'quest');

/** An announced card's landing needs no second line, but a token is never announced. */
export function logLine(event: PlayEvent, seats: readonly NamedSeat[]): LogLine | null {
  if (event.type === 'deployed' && designOf(event.card).type !== 'token') return null;
  return {
    seat: 'seat' in event ? event.seat : null,
    text: inWords(event, seats),
    tone: toneOf(event),
  };
}

export function pointsByRound(log: readonly PlayEvent[]): (readonly number[])[] {
  return log.flatMap((event) =>
    event.type === 'round-began' || event.type === 'game-over' ? [event.points] : [],
  );
}
