import type { ActionCard } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { amountOf, harmsRival, type Effect } from '../../../../rules/carbon/effects';
import { energySoFar } from '../../../../rules/carbon/energy';
import { targetRefusal, targetsOf } from '../../../../rules/carbon/event-targets';
import type { Target } from '../../../../rules/carbon/move';
import type { CarbonView } from '../../../../rules/carbon/view';

/**
 * Higher for the city that is nearest to being won, and for the rival with most to lose or to sell.
 * A mere gift goes to whoever is furthest behind.
 */
function appeal(view: CarbonView, effects: readonly Effect[], target: Target): number {
  switch (target.kind) {
    case 'city': {
      const city = view.cityRow.find(({ id }) => id === target.city)!;
      const short = effectiveDemand(view, city) - energySoFar(view).total;
      return short > 0 ? 1 / short : 0;
    }
    case 'rival': {
      const { plants, cityCount, handSize, owedDiscards } = view.players[target.rival]!;
      const discards = amountOf(effects, 'rivalDiscards');
      if (discards > 0) return cityCount * Math.min(discards, handSize - owedDiscards);
      const gains = harmsRival(effects) || amountOf(effects, 'buyEnergy') > 0;
      return gains ? plants.length : -cityCount;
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
  const refused = (target: Target) => Number(targetRefusal(view, card.effects, target) !== null);
  return targetsOf(view, card.effects)
    .filter((target) => target !== null)
    .toSorted(
      (a, b) =>
        refused(a) - refused(b) || appeal(view, card.effects, b) - appeal(view, card.effects, a),
    );
}
