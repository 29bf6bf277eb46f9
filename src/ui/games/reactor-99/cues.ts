import type { TableSetup } from '../../../match/setup';
import type { ReactorEvent } from '../../../rules/reactor-99/log';
import type { Cue } from '../../kit/sound/cues';
import { strainOf } from './gauge/strain';

export function reactorCue(event: ReactorEvent, { seats }: TableSetup): Cue | null {
  switch (event.type) {
    case 'round-began':
      return 'shuffle';
    case 'turn-began':
      return seats[event.seat]?.player === 'human' ? 'turn' : null;
    case 'card-played':
      if (event.to < event.from) return 'steam';
      return strainOf(event.to) === 'critical' && strainOf(event.from) !== 'critical'
        ? 'alarm'
        : 'place';
    case 'direction-changed':
      return 'power';
    case 'overloaded':
      return 'blast';
    case 'round-washed':
      return 'light';
    default:
      return null;
  }
}
