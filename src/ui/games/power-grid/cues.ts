import type { GridEvent } from '../../../rules/power-grid/log';
import type { Cue } from '../../kit/sound/cues';

const CUES: Partial<Record<GridEvent['type'], Cue>> = {
  'phase-started': 'turn',
  'plant-chosen': 'draw',
  'bid-made': 'token',
  'plant-bought': 'place',
  'plant-scrapped': 'steam',
  'step-three-drawn': 'shuffle',
  'step-started': 'alarm',
  'city-connected': 'light',
};

export function gridCue(event: GridEvent): Cue | null {
  if (event.type === 'fuel-bought') return event.paid > 0 ? 'token' : null;
  if (event.type === 'plants-fired') return event.powered > 0 ? 'power' : 'token';
  return CUES[event.type] ?? null;
}
