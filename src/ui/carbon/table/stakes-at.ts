import type { Match, TowerAction } from '../../../match/match-state';
import { deciderOf } from '../../../rules/carbon/decider';
import type { CarbonView } from '../../../rules/carbon/view';
import type { Seat } from '../../../rules/core/contract';
import type { NamedSeat } from '../../parts/seats';
import type { Stakes } from '../../stacking/stakes';
import { tableText } from '../../text/table';

/** The next seat to have a turn, which is this one again if all the others sit theirs out. */
function seatAfter({ players }: CarbonView, seat: Seat): Seat {
  const others = players.map((_, step) => (seat + 1 + step) % players.length);
  return others.find((other) => !players[other]!.missesTurn) ?? seat;
}

/** Whose risk the tower shows, and for whom a block leaves it. */
export function stakesAt(
  { handOf }: Pick<Match, 'handOf'>,
  view: CarbonView,
  seats: readonly NamedSeat[],
  action: TowerAction | null,
): Stakes | undefined {
  const { phase, viewer, turn } = view;
  if (phase.step === 'over') return undefined;
  if (phase.step !== 'stacking') return { hand: handOf(viewer ?? deciderOf(view)) };
  const next = phase.block < phase.of ? turn.seat : seatAfter(view, turn.seat);
  const { name } = seats[next]!;
  return {
    hand: handOf(turn.seat),
    purpose: tableText.purpose(phase.purpose),
    placing: action?.placing,
    undecided: action?.wantsPlacing,
    rival: next === turn.seat ? undefined : { hand: handOf(next), name },
  };
}
