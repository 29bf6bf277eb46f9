import { legalMoves } from '../../rules/reactor-99/legal-moves';
import { isSafe, LIMIT, meterAfter } from '../../rules/reactor-99/meter';
import type { ReactorMove } from '../../rules/reactor-99/move';
import type { ReactorView } from '../../rules/reactor-99/view';

export type HintReason =
  | 'only-move'
  /** Gets rid of a number while it still fits. */
  | 'sheds-number'
  /** An Overclock, which can take a second number with it. */
  | 'sheds-two'
  /** Leaves the meter where few of the next player's numbers will fit. */
  | 'squeezes'
  | 'burdens'
  /** Lowers the meter, so that the player's own numbers may fit again. */
  | 'makes-room'
  /** Spends the safe card that will be missed least. */
  | 'holds-on'
  /** Declines an extra card. */
  | 'keeps-cards';

export interface ReactorHint {
  readonly move: ReactorMove;
  readonly reason: { readonly why: HintReason };
}

/** Above this reading, most numbers do not fit. */
const TIGHT = LIMIT - 7;

function reasonFor(view: ReactorView, move: ReactorMove): HintReason {
  if (legalMoves(view).length === 1) return 'only-move';
  if (move.type !== 'play') return 'keeps-cards';
  const { kind } = view.hand.find(({ id }) => id === move.card)!;
  const total = meterAfter(view.meter, kind, move.value);
  if (kind === 'buck') return 'burdens';
  if (total > TIGHT && total > view.meter) return 'squeezes';
  if (total < view.meter) return 'makes-room';
  if (isSafe(kind)) return 'holds-on';
  return kind === 'overclock' ? 'sheds-two' : 'sheds-number';
}

export function reactorHint(view: ReactorView, move: ReactorMove): ReactorHint {
  return { move, reason: { why: reasonFor(view, move) } };
}
