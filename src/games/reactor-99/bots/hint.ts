import type { Card } from '../../../rules/reactor-99/cards';
import { legalMoves } from '../../../rules/reactor-99/legal-moves';
import { isSafe } from '../../../rules/reactor-99/meter';
import type { Play, ReactorMove } from '../../../rules/reactor-99/move';
import { nextTurn, previewOf, viewAfter } from '../../../rules/reactor-99/preview';
import { unseenCards } from '../../../rules/reactor-99/sample';
import type { ReactorView } from '../../../rules/reactor-99/view';

export type HintReason =
  | 'only-move'
  /** The first of two cards, after any of which the player overloads. */
  | 'no-way-out'
  /** The first of two cards, where another would leave no room for the second. */
  | 'saves-second'
  /** Gets rid of a number while it still fits. */
  | 'sheds-number'
  /** An Overclock, which can take a second number with it. */
  | 'sheds-two'
  /** Leaves the meter where few of the next player's numbers will fit. */
  | 'squeezes'
  | 'burdens'
  /** Lowers the meter, so that the player's own numbers may fit again. */
  | 'makes-room'
  /** Spends a safe card, as no number fits. */
  | 'holds-on'
  /** None of these, but the player overloaded no more often after it when the round was played out. */
  | 'plays-out-well'
  /** Declines an extra card. */
  | 'keeps-cards';

export interface ReactorHint {
  readonly move: ReactorMove;
  readonly reason: { readonly why: HintReason };
}

function playsIn(view: ReactorView): Play[] {
  return legalMoves(view).filter((move) => move.type === 'play');
}

function overloads(view: ReactorView): boolean {
  return legalMoves(view).some(({ type }) => type === 'overload');
}

function fitting(view: ReactorView, cards: readonly Card[]): number {
  const { seat } = view.turn;
  const least = ({ kind }: Card) => (kind === 'spark' ? 1 : undefined);
  return cards.filter((card) => previewOf(view, seat, card, least(card)).fits).length;
}

function reasonFor(view: ReactorView, move: ReactorMove): HintReason {
  if (legalMoves(view).length === 1) return 'only-move';
  if (move.type !== 'play') return 'keeps-cards';
  const plays = playsIn(view);
  const fatal = plays.filter((play) => overloads(viewAfter(view, play)));
  if (fatal.length === plays.length) return 'no-way-out';
  const after = viewAfter(view, move);
  if (fatal.length > 0 && !overloads(after)) return 'saves-second';

  const kindOf = (play: Play) => view.hand.find(({ id }) => id === play.card)!.kind;
  const playsOn = after.turnNumber === view.turnNumber && after.phase.step === 'play';
  const next = playsOn ? nextTurn(after) : after.turn;
  const rivalIsNext = next.seat !== move.seat;
  if (kindOf(move) === 'buck' && rivalIsNext && next.owed > 1) return 'burdens';

  const numbers = unseenCards(view).filter(({ kind }) => !isSafe(kind));
  const isTight = fitting(after, numbers) < numbers.length / 2;
  if (!playsOn && rivalIsNext && after.meter > view.meter && isTight) return 'squeezes';
  if (fitting(after, after.hand) > fitting(view, after.hand)) return 'makes-room';
  if (!isSafe(kindOf(move))) {
    return playsOn && after.turn.extras > view.turn.extras && playsIn(after).length > 0
      ? 'sheds-two'
      : 'sheds-number';
  }
  return view.turn.owed > 0 && plays.every((play) => isSafe(kindOf(play)))
    ? 'holds-on'
    : 'plays-out-well';
}

export function reactorHint(view: ReactorView, move: ReactorMove): ReactorHint {
  return { move, reason: { why: reasonFor(view, move) } };
}
