import type { ActionCard } from '../../../../rules/carbon/cards';
import { deciderOf } from '../../../../rules/carbon/decider';
import { energySoFar } from '../../../../rules/carbon/energy';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import { sparestFirst } from '../../../../rules/carbon/payment-choice';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import { LEARNER, part, type CoachCard, type Lesson, type LessonState } from '../../../kit/guide';
import { carbonGuideText as text } from '../words/guide';
import type { Vocabulary } from '../words/vocabulary';
import {
  anyAction,
  isCoal,
  towardsBuildingCoal,
  towardsPlaying,
  towardsRunningCoal,
} from './next-move';
import { board, DECK, fromHand, fromSupply, SWAY_DIAL } from './parts';

type CarbonLessonState = LessonState<CarbonTypes>;

function isStacking({ towerAction }: CarbonLessonState): boolean {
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
function interruption(moment: CarbonLessonState, words: Vocabulary): CoachCard | null {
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

/** Far softer than any preset's table, so that the tower buckles, but not so soft that it sinks. */
const wobblyTable = (height: number) => ({ tableSoftness: Math.min(5, 28 / height) });

function did({ log }: CarbonLessonState, ...types: CarbonEvent['type'][]): boolean {
  return log.some(
    (event) => types.includes(event.type) && 'seat' in event && event.seat === LEARNER,
  );
}

/** A plant counts once its block has stood. */
function owns(
  { view: { players, phase } }: CarbonLessonState,
  wanted: (card: ActionCard) => boolean,
) {
  const rising =
    phase.step === 'stacking' && phase.purpose.for === 'build' ? phase.purpose.plant : null;
  return players[LEARNER]!.plants.some((plant) => wanted(plant) && plant.id !== rising?.id);
}

const isGreen = (card: ActionCard) =>
  card.type === 'plant' && (card.source === 'wind' || card.source === 'solar');

const toRead = (card: CoachCard, points?: readonly string[]) => ({ ...card, points, toRead: true });

/** Two turns: coal wins a city, and then after a green plant and an event it topples the tower. */
export function carbonLessons(words: Vocabulary): Lesson<CarbonTypes>[] {
  const lesson = ({ card, learnt }: Lesson<CarbonTypes>): Lesson<CarbonTypes> => ({
    card: (moment) => interruption(moment, words) ?? card(moment),
    learnt,
  });

  const goal = lesson({
    card: () => toRead(text.goal, board('cities')),
    learnt: (moment) => did(moment, 'card-taken', 'plant-built', 'event-played'),
  });

  const take = lesson({
    card({ view }) {
      const coal = view.supply.find(isCoal);
      return coal ? { ...text.take, points: fromSupply(coal) } : anyAction(view);
    },
    learnt: (moment) => did(moment, 'card-taken'),
  });

  const build = lesson({
    card: ({ view }) => towardsBuildingCoal(view, words),
    learnt: (moment) => owns(moment, isCoal),
  });

  const run = lesson({
    card: ({ view }) => towardsRunningCoal(view, words, text.run(view.terms, words)),
    learnt: (moment) => did(moment, 'plants-activated'),
  });

  const winCity = lesson({
    card: ({ view }) => towardsRunningCoal(view, words, text.runAgain),
    learnt: (moment) => did(moment, 'cities-won'),
  });

  const green = lesson({
    card: ({ view }) =>
      towardsPlaying(view, words, isGreen, text.green.build) ?? toRead(text.green.about),
    learnt: (moment) => owns(moment, isGreen),
  });

  const weather = lesson({
    card: ({ view }) => toRead(text.weather(view.weather), DECK),
    learnt: () => false,
  });

  const event = lesson({
    card: ({ view }) =>
      towardsPlaying(view, words, ({ type }) => type === 'event', text.event.play) ??
      toRead(text.event.about),
    learnt: (moment) => did(moment, 'event-played'),
  });

  const fuel = lesson({
    card: ({ view }) => toRead(text.fuel(view.terms, words), [part('hand')]),
    learnt: () => false,
  });

  const collapse: Lesson<CarbonTypes> = {
    card: (moment) =>
      isStacking(moment)
        ? text.topple.stack(words)
        : (interruption(moment, words) ?? towardsRunningCoal(moment.view, words, text.topple.run)),
    learnt: (moment) => did(moment, 'tower-collapsed'),
    tower: wobblyTable,
  };

  const penalty = lesson({
    card: ({ view }) => toRead(text.penalty(view.terms)),
    learnt(moment) {
      const { towerAction, view } = moment;
      const owing = view.phase.step === 'discarding' && view.phase.seats[0] === LEARNER;
      return did(moment, 'tower-collapsed') && !towerAction?.fallen && !owing;
    },
  });

  return [goal, take, build, run, winCity, green, weather, event, fuel, collapse, penalty];
}
