import { decider } from '../../../../rules/power-play/board';
import { designOf, isResponse } from '../../../../rules/power-play/cards';
import { legalMoves } from '../../../../rules/power-play/legal-moves';
import type { PlayEvent } from '../../../../rules/power-play/log';
import type { PlayTypes } from '../../../../rules/power-play/types';
import type { PlayView } from '../../../../rules/power-play/view';
import { LEARNER, part, type CoachCard, type Lesson, type LessonState } from '../../../kit/guide';
import { playGuideText as text } from '../words/guide';
import {
  firstAgent,
  powerPlay,
  questWhereStrongest,
  winningAttack,
  type Suggestion,
} from './suggestions';

type Now = LessonState<PlayTypes>;
type Deed = (event: PlayEvent) => boolean;

const deploysAgent: Deed = (event) =>
  event.type === 'deployed' && designOf(event.card).type === 'agent';
const deploysQuest: Deed = (event) =>
  event.type === 'deployed' && designOf(event.card).type === 'quest';
const attacks: Deed = (event) =>
  event.type === 'deployment-announced' &&
  event.onto !== null &&
  designOf(event.card).type === 'agent';
const makesPowerPlay: Deed = (event) =>
  event.type === 'power-play-made' && !isResponse(designOf(event.card));
const usesAbility: Deed = ({ type }) => type === 'rule-used' || type === 'location-used';
const passes: Deed = ({ type }) => type === 'passed';

const deeds = ({ log }: Now) => log.filter((event) => 'seat' in event && event.seat === LEARNER);
const did = (now: Now, deed: Deed) => deeds(now).some(deed);

const isOnTurn = ({ phase, active, stack }: PlayView) =>
  phase.step === 'turn' && active === LEARNER && stack.length === 0;

/** The card, then its slot, then the button: whichever the learner has not yet pressed. */
function wayTo({ card, to }: Suggestion): string[] {
  const held = part(`card-${card.kind}`);
  const slot =
    to && `:has(${held}[aria-pressed='true']) ${part(`slot-${to.location.id}-${to.slot}`)}`;
  return [part('confirm'), ...(slot ? [slot] : []), held];
}

/** For any moment between the learner's turns. */
function meanwhile({ view }: Now): CoachCard {
  const { phase, question } = view;
  const response = powerPlay(view);
  if (response) return { ...text.respond, points: wayTo(response) };
  if (question && decider(view) === LEARNER) return { ...text.decide, points: [part('prompt')] };
  if (phase.step === 'round-end')
    return { ...text.roundEnd[phase.next], points: [part('proceed')] };
  return text.watch;
}

/** It is dropped if the learner passes first, or has no card for it. */
function playing(
  words: CoachCard,
  suggest: (view: PlayView) => Suggestion | undefined,
  deed: Deed,
): Lesson<PlayTypes> {
  return {
    card: (now) =>
      isOnTurn(now.view) ? { ...words, points: wayTo(suggest(now.view)!) } : meanwhile(now),
    learnt: (now) =>
      did(now, deed) || did(now, passes) || (isOnTurn(now.view) && !suggest(now.view)),
  };
}

function outlook(now: Now): CoachCard {
  const first = deeds(now).find((event) => event.type === 'deployed');
  return {
    ...text.outlook,
    points: [part(`outlook-${first?.location ?? 'scrap-market'}`)],
    toRead: true,
  };
}

/** It is only read if the learner has no quest to take back. */
function abilities({ view }: Now): CoachCard {
  return legalMoves(view).some(({ type }) => type === 'use-rule')
    ? { ...text.rule, points: [part('confirm'), part('rule')] }
    : { ...text.abilities, points: [part('ability-switchyard')], toRead: true };
}

const hasChosenHand = (now: Now) => did(now, ({ type }) => type === 'hand-chosen');

/** One round: an agent, an attack, a quest, Power Plays, the scoring, and then an ability. */
export const LESSONS: readonly Lesson<PlayTypes>[] = [
  {
    card: () => ({ ...text.goal, points: [part('track-switchyard')], toRead: true }),
    learnt: hasChosenHand,
  },
  { card: () => ({ ...text.keep, points: [part('keep')] }), learnt: hasChosenHand },
  playing(text.deploy, firstAgent, deploysAgent),
  { card: outlook, learnt: (now) => did(now, passes) },
  playing(text.attack, winningAttack, attacks),
  playing(text.quest, questWhereStrongest, deploysQuest),
  playing(text.powerPlay, powerPlay, makesPowerPlay),
  {
    card: (now) =>
      isOnTurn(now.view)
        ? { ...text.pass, points: [part('confirm'), part('pass')] }
        : meanwhile(now),
    learnt: (now) => did(now, passes),
  },
  { card: meanwhile, learnt: ({ view }) => view.round > 1 },
  {
    card: () => ({ ...text.roundEnd.victor, points: [part(`seat-${LEARNER}`)], toRead: true }),
    learnt: ({ view }) => view.round > 2,
  },
  { card: abilities, learnt: (now) => did(now, usesAbility) || now.view.round > 2 },
];
