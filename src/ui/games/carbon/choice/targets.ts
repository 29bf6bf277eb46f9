import type { ActionCard, Effect } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import { targetRefusal, targetsOf } from '../../../../rules/carbon/event-targets';
import type { Target } from '../../../../rules/carbon/move';
import type { CarbonView } from '../../../../rules/carbon/view';

/** Higher for the city that is nearest to being won, and for the rival with most to give. */
function appeal(view: CarbonView, effect: Effect, target: Target): number {
  switch (target.kind) {
    case 'city': {
      const city = view.cityRow.find(({ id }) => id === target.city)!;
      const short = effectiveDemand(view, city) - energySoFar(view).total;
      return short > 0 ? 1 / short : 0;
    }
    case 'rival': {
      const { plants, cityCount, handSize, owedDiscards } = view.players[target.rival]!;
      if (effect.kind !== 'windfall-tax') return plants.length;
      return cityCount * Math.min(effect.discards, handSize - owedDiscards);
    }
    case 'plant':
      return 0;
  }
}

/**
 * All that a card could be aimed at, the likeliest first. Those that the rules would refuse come
 * last but are not left out, so that a player can find out why.
 */
export function rankedTargets(view: CarbonView, card: ActionCard): Target[] {
  if (card.type !== 'event') return [];
  const refused = (target: Target) => Number(targetRefusal(view, card.effect, target) !== null);
  return targetsOf(view, card.effect)
    .filter((target) => target !== null)
    .toSorted(
      (a, b) =>
        refused(a) - refused(b) || appeal(view, card.effect, b) - appeal(view, card.effect, a),
    );
}
