// The host gives hints only for moves, so the page works out the one for a block in the hand.

import { bestPlacing } from '../../../../games/last-one-standing/placing';
import { profileOf } from '../../../../hands/profile';
import type { ClientState } from '../../../../match/client';
import { LENT_HAND } from '../../../../match/seat';
import type { AssistedPlacing, TowerAction } from '../../../../match/tower-script';
import { allowedFaces } from '../../../../physics/hand';
import { ROUGH_LANDINGS } from '../../../../risk/landing';
import { blockRisks } from '../../../../risk/risk';
import { RUN_LENGTH } from '../../../../risk/runs';
import { seatAfter } from '../../../../rules/last-one-standing/turn';
import type { StandingTypes } from '../../../../rules/last-one-standing/types';
import { useKeyedState, type TableState } from '../../../kit/table/use-table';
import { useShortcuts } from '../../../kit/use-shortcuts';

interface BlockAdvice {
  readonly placing: AssistedPlacing;
  readonly why: 'steady' | 'middle' | 'nasty' | 'upright';
}

function adviceFor(state: ClientState<StandingTypes>, { motion }: TowerAction): BlockAdvice {
  const { view, hands, setup, tower, towerSettings } = state;
  const { hand: helper, handicap } = setup.seats[view.seat]!;
  const own = { hand: profileOf(helper ?? LENT_HAND, handicap), settings: motion.settings! };
  const later = Array(RUN_LENGTH / 2).fill({ hand: hands[seatAfter(view, view.seat)] });
  const faces = allowedFaces(own.settings);
  const placing = bestPlacing({
    view,
    faces,
    handingOn: (each) =>
      blockRisks(towerSettings!, tower, [{ ...own, placing: each }, ...later], ROUGH_LANDINGS),
  });
  if (placing.face !== faces[0]) return { placing, why: 'upright' };
  if (placing.mending === 0) return { placing, why: 'middle' };
  return { placing, why: placing.mending > 0 ? 'steady' : 'nasty' };
}

/** The table, with a hint on offer for as long as a person can still choose where their block goes. */
export function useBlockHint(table: TableState<StandingTypes>) {
  const { state, client } = table;
  const { towerAction: action, view, version, helpFixedFor } = state;
  const [given, update] = useKeyedState<BlockAdvice | null>(version, null);
  const inOwnHand = action && !action.hand && !action.fallen && helpFixedFor === null;
  const isOffered = action?.drives && state.remote?.hints !== false;
  const block = isOffered && (inOwnHand || action.wantsPlacing) ? action : null;
  const advice = block && given;
  useShortcuts(advice ? { escape: () => update(() => null) } : {});
  if (!block) return { table, advice };

  function askForHint() {
    const fresh = adviceFor(state, block!);
    update(() => fresh);
    client.noteHint(view.seat);
  }
  return { table: { ...table, askForHint, hintStatus: advice && ('given' as const) }, advice };
}
