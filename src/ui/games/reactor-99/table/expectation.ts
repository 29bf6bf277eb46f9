import { legalMoves } from '../../../../rules/reactor-99/legal-moves';
import type { ReactorView } from '../../../../rules/reactor-99/view';
import type { NamedSeat } from '../../../kit/seats';
import { reactorText } from '../words/table';

const text = reactorText.prompt;

function ownTurn(view: ReactorView, playedOne: boolean): string {
  const { turn } = view;
  const canPlay = legalMoves(view).some(({ type }) => type === 'play');
  if (turn.owed === 0) return canPlay ? text.extra : text.noExtra;
  if (!canPlay) return text.stuck;
  if (turn.owed > 1) return text.playTwo;
  return playedOne ? text.playSecond : text.play;
}

/** What the game is waiting for, in one line. `playedOne`: a card has been played this turn. */
export function expectation(
  view: ReactorView,
  seats: readonly NamedSeat[],
  playedOne: boolean,
  isRemote = false,
): string {
  const { viewer, turn, phase, players } = view;
  const player = seats[turn.seat]!;
  switch (phase.step) {
    case 'over':
      return text.won(seats[phase.winner]!);
    case 'wash':
      return text.wash;
    case 'meltdown':
      return text.overloaded(player, players[turn.seat]!.tokens);
    case 'play':
      if (viewer === turn.seat) return ownTurn(view, playedOne);
      // Nobody can speed up a room's bots.
      return !isRemote && viewer !== null && players[viewer]!.tokens === 0
        ? text.watching(player)
        : text.waiting(player);
  }
}
