import { designOf } from '../../rules/power-play/cards';
import type { PlayEvent } from '../../rules/power-play/log';
import type { LogLine } from '../parts/game-screen';
import type { NamedSeat } from '../parts/seats';
import { playLogText } from '../text/power-play-log';

const TONES: Partial<Record<PlayEvent['type'], LogLine['tone']>> = {
  'round-began': 'heading',
  'turn-began': 'heading',
  'cards-drawn': 'detail',
  deployed: 'detail',
  'influence-changed': 'detail',
  'step-began': 'detail',
  'round-end-effect': 'detail',
  'encounter-drawn': 'alarm',
};

const inWords = (event: PlayEvent, seats: readonly NamedSeat[]) =>
  playLogText(event, seats, 'card' in event && designOf(event.card).type === 'quest');

/** An announced card's landing needs no second line, but a token is never announced. */
export function logLine(event: PlayEvent, seats: readonly NamedSeat[]): LogLine | null {
  if (event.type === 'deployed' && designOf(event.card).type !== 'token') return null;
  return {
    seat: 'seat' in event ? event.seat : null,
    text: inWords(event, seats),
    tone: TONES[event.type] ?? 'plain',
  };
}

const NEWS_LINES = 4;

export function latestNews(log: readonly PlayEvent[], seats: readonly NamedSeat[]): string[] {
  return log
    .filter(({ type }) => TONES[type] !== 'detail' && TONES[type] !== 'heading')
    .slice(-NEWS_LINES)
    .map((event) => inWords(event, seats));
}

export function pointsByRound(log: readonly PlayEvent[]): (readonly number[])[] {
  return log.flatMap((event) =>
    event.type === 'round-began' || event.type === 'game-over' ? [event.points] : [],
  );
}
