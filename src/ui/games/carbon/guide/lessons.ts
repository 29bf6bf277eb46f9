import type { ActionCard } from '../../../../rules/carbon/cards';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import type { CarbonTypes } from '../../../../rules/carbon/types';
import { LEARNER, part, type CoachCard, type Lesson } from '../../../kit/guide';
import { carbonGuideText as text } from '../words/guide';
import type { Vocabulary } from '../words/vocabulary';
import { interruption, isStacking, type CarbonLessonState } from './interruptions';
import {
  anyAction,
  isCoal,
  towardsBuildingCoal,
  towardsPlaying,
  towardsRunningCoal,
} from './next-move';
import { board, DECK, fromSupply } from './parts';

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
