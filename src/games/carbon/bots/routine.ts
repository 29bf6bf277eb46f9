import type { ActionCard } from '../../../rules/carbon/cards';
import { bestCities } from '../../../rules/carbon/city-choice';
import type { CarbonMove } from '../../../rules/carbon/move';
import { cardsToPay } from '../../../rules/carbon/payment-choice';
import type { CarbonView } from '../../../rules/carbon/view';

/**
 * Pays, discards and claims cities, given the hand from its least wanted card. `null` when the
 * decision is an action or a reward, which takes thought.
 */
export function routineMove(view: CarbonView, spare: () => ActionCard[]): CarbonMove | null {
  const { phase } = view;
  const seat = view.viewer!;
  switch (phase.step) {
    case 'paying':
      return { type: 'pay', seat, card: cardsToPay(spare(), phase.source, phase.owed)[0]!.id };
    case 'discarding':
      return { type: 'discard', seat, card: spare()[0]!.id };
    case 'cities':
      return { type: 'claim-cities', seat, cities: bestCities(view).map((city) => city.id) };
    case 'action':
    case 'reward':
      return null;
    case 'stacking':
    case 'over':
      throw new RangeError('No seat has anything to decide.');
  }
}
