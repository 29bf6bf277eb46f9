import { deciderOf } from '../../../../rules/carbon/decider';
import { energySoFar } from '../../../../rules/carbon/energy';
import { sparestFirst } from '../../../../rules/carbon/payment-choice';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import { LEARNER, part, type CoachCard, type LessonState } from '../../../kit/guide';
import { carbonGuideText as text } from '../words/guide';
import type { Vocabulary } from '../words/vocabulary';
import { fromHand, SWAY_DIAL } from './parts';

export type CarbonLessonState = LessonState<CarbonTypes>;

export function isStacking({ towerAction }: CarbonLessonState): boolean {
  return towerAction?.seat === LEARNER && !towerAction.fallen;
}

/** The hand comes first, then mending, and a trap with a plant's last block. */
function stacking({ view, log, assisted }: CarbonLessonState, words: Vocabulary): CoachCard {
  const stood = log.filter((event) => event.type === 'block-stacked' && event.seat === LEARNER);
  if (stood.length < 2 && assisted) return text.stack.assisted(words);
  if (stood.length === 0) return text.stack.first(words);
  if (stood.length === 1) return { ...text.stack.second(words), points: [SWAY_DIAL] };
  const { phase } = view;
  const endsRun = phase.step === 'stacking' && phase.of > 1 && phase.block === phase.of;
  return endsRun
    ? { ...text.stack.trap(assisted), points: [part('odds')] }
    : text.stack.mend(assisted, words);
}

/** What has to be seen to before the learner can take an action, whichever lesson is due. */
export function interruption(moment: CarbonLessonState, words: Vocabulary): CoachCard | null {
  const { view, towerAction } = moment;
  if (towerAction?.fallen) {
    return towerAction.seat === LEARNER ? text.fallen(view.terms) : text.rivalFell(view.terms);
  }
  if (isStacking(moment)) return stacking(moment, words);
  if (deciderOf(view) !== LEARNER) return text.rival;
  if (view.phase.step === 'discarding') {
    return { ...text.discard, points: [part('confirm'), ...fromHand(sparestFirst(view)[0]!)] };
  }
  if (view.phase.step === 'cities') {
    return { ...text.claim(energySoFar(view).total), points: [part('confirm')] };
  }
  return null;
}
