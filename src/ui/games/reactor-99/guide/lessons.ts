import type { Card } from '../../../../rules/reactor-99/cards';
import { fits, isSafe } from '../../../../rules/reactor-99/meter';
import type { ReactorTypes } from '../../../../rules/reactor-99/types';
import { LEARNER, part, type CoachCard, type Lesson, type LessonState } from '../../../kit/guide';
import { reactorRulesText } from '../words/rules';

type Now = LessonState<ReactorTypes>;
type Wanted = (card: Card) => boolean;

const text = reactorRulesText.guide;

const inHand = ({ id }: Card) => part(`card-${id}`);

const isLoad: Wanted = ({ kind }) => !isSafe(kind) && kind !== 'spark';
const isSpark: Wanted = ({ kind }) => kind === 'spark';
const isRedline: Wanted = ({ kind }) => kind === 'redline';

function roundEnded({ view }: Now): boolean {
  return view.round > 1 || view.phase.step !== 'play';
}

function played({ log }: Now, wanted: Wanted): boolean {
  return log.some(
    (event) => event.type === 'card-played' && event.seat === LEARNER && wanted(event.card),
  );
}

function playable({ view }: Now, wanted: Wanted): Card | undefined {
  return view.hand.find((card) => wanted(card) && fits(view.meter, card.kind));
}

/** Says the same whatever has gone before, and so suits a learner who has left the path. */
function carryOn(now: Now): CoachCard {
  if (now.view.turn.seat !== LEARNER) return { ...text.watch, points: [part('gauge')] };
  const buck = playable(now, ({ kind }) => kind === 'buck');
  if (buck) return { ...text.buck, points: [inHand(buck)] };
  return { ...text.holdOn, points: [part('action'), part('hand')] };
}

/** It is dropped if the card no longer fits, or the round ends first. */
function playing(words: CoachCard, wanted: Wanted): Lesson<ReactorTypes> {
  return {
    card(now) {
      const card = now.view.turn.seat === LEARNER && playable(now, wanted);
      return card ? { ...words, points: [inHand(card)] } : carryOn(now);
    },
    learnt: (now) => roundEnded(now) || played(now, wanted) || !playable(now, wanted),
  };
}

/** One round: a number, a Spark, a Redline, and whatever follows until the meltdown. */
export const LESSONS: readonly Lesson<ReactorTypes>[] = [
  {
    card: () => ({ ...text.goal, points: [part('gauge')], toRead: true }),
    learnt: (now) => played(now, () => true),
  },
  playing(text.number, isLoad),
  playing(text.spark, isSpark),
  {
    card: ({ view }) => ({
      ...text.safe,
      points: view.hand.filter(({ kind }) => isSafe(kind)).map(inHand),
      toRead: true,
    }),
    learnt: (now) => roundEnded(now) || played(now, isRedline),
  },
  playing(text.redline, isRedline),
  { card: carryOn, learnt: roundEnded },
  {
    card: ({ view }) => ({
      ...text.meltdown,
      points: [part(`seat-${view.turn.seat}`)],
      toRead: true,
    }),
    learnt: ({ view }) => view.round > 1 || view.phase.step === 'wash',
  },
];
