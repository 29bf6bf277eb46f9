import { countPlants, type ActionCard } from '../../../../rules/carbon/cards';
import { suggestedPayment } from '../../../../rules/carbon/payment-choice';
import { idlePlants, roomInHand } from '../../../../rules/carbon/terms';
import type { CarbonView } from '../../../../rules/carbon/view';
import { LEARNER, part, type CoachCard } from '../../../kit/guide';
import { carbonGuideText as text } from '../words/guide';
import type { Vocabulary } from '../words/vocabulary';
import { board, builtPlants, fromHand, fromSupply } from './parts';

type Wanted = (card: ActionCard) => boolean;

export const isCoal: Wanted = (card) => card.type === 'plant' && card.source === 'coal';

const mayTake = ({ terms, hand }: CarbonView) => roomInHand(terms, hand.length) > 0;

/** For an action that no lesson has a use for. */
export function anyAction(view: CarbonView): CoachCard {
  return mayTake(view) && view.supply.length > 0
    ? { ...text.spare, points: board('supply') }
    : { ...text.stuck, points: [part('confirm'), part('hint')] };
}

/** Playing such a card, or first taking one. `null` if there is none to be had. */
export function towardsPlaying(
  view: CarbonView,
  words: Vocabulary,
  wanted: Wanted,
  playing: CoachCard,
): CoachCard | null {
  const held = view.hand.find(wanted);
  if (held) return { ...playing, points: fromHand(held) };
  const offered = view.supply.find(wanted);
  if (!offered || !mayTake(view)) return null;
  return { ...text.fetch(offered, words), points: fromSupply(offered) };
}

export function towardsBuildingCoal(view: CarbonView, words: Vocabulary): CoachCard {
  return towardsPlaying(view, words, isCoal, text.build(view.terms, words)) ?? anyAction(view);
}

/** Running coal, or the first thing that is missing for it. */
export function towardsRunningCoal(
  view: CarbonView,
  words: Vocabulary,
  running: CoachCard,
): CoachCard {
  const built = countPlants(view.players[LEARNER]!.plants, 'coal');
  if (built === 0) return towardsBuildingCoal(view, words);
  const idle = idlePlants(view.terms, built, view.turn.activated.coal) > 0;
  const mayRun = idle && suggestedPayment(view, 'coal', 1) !== null;
  return mayRun ? { ...running, points: builtPlants('coal') } : anyAction(view);
}
