import { playsOf } from './legal-moves';
import { fits, LIMIT, meterAfter } from './meter';
import type { Play, ReactorMove } from './move';
import type { ReactorView } from './view';

export type ReactorRefusal =
  | { readonly reason: 'over-limit'; readonly total: number }
  | {
      readonly reason:
        | 'game-over'
        | 'not-your-turn'
        | 'round-over'
        | 'round-not-over'
        | 'not-in-hand'
        | 'no-such-value'
        | 'card-owed'
        | 'card-fits'
        | 'nothing-owed';
    };

function refusePlay({ hand, meter }: ReactorView, play: Play): ReactorRefusal | null {
  const card = hand.find(({ id }) => id === play.card);
  if (!card) return { reason: 'not-in-hand' };
  if (!playsOf(play.seat, card).some(({ value }) => value === play.value)) {
    return { reason: 'no-such-value' };
  }
  const total = meterAfter(meter, card.kind, play.value);
  return total > LIMIT ? { reason: 'over-limit', total } : null;
}

export function refusalOf(view: ReactorView, move: ReactorMove): ReactorRefusal | null {
  const { viewer, hand, meter, turn, phase } = view;
  if (phase.step === 'over') return { reason: 'game-over' };
  if (move.seat !== viewer || move.seat !== turn.seat) return { reason: 'not-your-turn' };
  if (phase.step !== 'play') return move.type === 'gather' ? null : { reason: 'round-over' };
  switch (move.type) {
    case 'play':
      return refusePlay(view, move);
    case 'stop':
      return turn.owed > 0 ? { reason: 'card-owed' } : null;
    case 'overload':
      if (turn.owed === 0) return { reason: 'nothing-owed' };
      return hand.some(({ kind }) => fits(meter, kind)) ? { reason: 'card-fits' } : null;
    case 'gather':
      return { reason: 'round-not-over' };
  }
}
