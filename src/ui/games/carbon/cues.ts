import type { TableSetup } from '../../../match/setup';
import type { CarbonEvent } from '../../../rules/carbon/log';
import type { Cue } from '../../kit/sound/cues';

const CUE_OF: Partial<Record<CarbonEvent['type'], Cue>> = {
  'cards-drawn': 'draw',
  'card-taken': 'draw',
  'plant-returned': 'draw',
  'deck-reshuffled': 'shuffle',
  'plant-built': 'place',
  'event-played': 'place',
  'card-paid': 'place',
  'card-discarded': 'place',
  'energy-purchased': 'token',
  'energy-gained': 'token',
  'rival-taxed': 'token',
  'insurance-paid': 'token',
  'tower-cut': 'token',
  'plants-activated': 'power',
  'cities-won': 'light',
  'tower-collapsed': 'blackout',
  'last-round': 'alarm',
  'stalemate-warning': 'alarm',
};

/** What an event of a tower game sounds like. The blocks make their own noise, on the stage. */
export function carbonCue(event: CarbonEvent, { seats }: TableSetup): Cue | null {
  const isPerson = (seat: number) => seats[seat]?.player === 'human';
  if (event.type === 'turn-started') return isPerson(event.seat) ? 'turn' : null;
  return CUE_OF[event.type] ?? null;
}
