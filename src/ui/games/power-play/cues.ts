import type { TableSetup } from '../../../match/setup';
import type { PlayEvent } from '../../../rules/power-play/log';
import type { Cue } from '../../kit/sound/cues';

const CUES: Partial<Record<PlayEvent['type'], Cue>> = {
  'round-began': 'shuffle',
  'cards-drawn': 'draw',
  stolen: 'draw',
  salvaged: 'draw',
  'encounter-drawn': 'draw',
  'deployment-announced': 'place',
  moved: 'place',
  attacked: 'crash',
  'power-play-made': 'power',
  cancelled: 'alarm',
  'rule-used': 'token',
  'location-used': 'token',
  'radiation-changed': 'steam',
  'influence-changed': 'token',
  'quest-completed': 'light',
  scored: 'light',
};

export function playCue(event: PlayEvent, { seats }: TableSetup): Cue | null {
  const isPerson = (seat: number) => seats[seat]?.player === 'human';
  if (event.type === 'turn-began') return isPerson(event.seat) ? 'turn' : null;
  return CUES[event.type] ?? null;
}
