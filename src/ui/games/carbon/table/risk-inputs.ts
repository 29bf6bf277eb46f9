import type { HandProfile } from '../../../../hands/profile';
import type { TowerAction } from '../../../../match/tower-script';
import { deciderOf } from '../../../../rules/carbon/decider';
import { actionsLeft, seatAfter } from '../../../../rules/carbon/turn-order';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { NamedSeat } from '../../../kit/seats';
import type { RiskInputs } from '../../../stacking/block-risk';
import { tableText } from '../words/table';

/** Whose risk the tower shows, and for whom a block leaves it. */
export function riskInputsAt(
  hands: readonly HandProfile[],
  view: CarbonView,
  seats: readonly NamedSeat[],
  action: TowerAction | null,
): RiskInputs | undefined {
  const { phase, viewer, turn } = view;
  if (phase.step === 'over') return undefined;
  if (phase.step !== 'stacking') {
    const seat = viewer ?? deciderOf(view);
    return { hand: hands[seat]!, whose: viewer === null ? seats[seat]!.name : undefined };
  }
  const goesOn = phase.block < phase.of || actionsLeft(turn) > 0;
  const next = goesOn ? turn.seat : seatAfter(view.players, turn.seat);
  const { name } = seats[next]!;
  return {
    hand: hands[turn.seat]!,
    purpose: tableText.purpose(phase.purpose),
    placing: action?.placing,
    undecided: action?.wantsPlacing,
    rival: next === turn.seat ? undefined : { hand: hands[next]!, name },
  };
}
