import { chance } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import type { Cause, Change, TurnAccount } from '../../../solo/review/account';
import { inPoints, signedPoints } from '../../../solo/review/account';
import type { Mistake } from '../../../solo/review/decisions';
import type { NamedSeat } from '../../kit/seats';
import { review as chinese } from './review.zh-TW';

const whose = ({ isYou, name }: NamedSeat) => (isYou ? 'your' : `${name}’s`);

/** Only a result is certain. */
const odds = (share: number) => (share === 0 || share === 1 ? `${100 * share}%` : chance(share));

const DECIDED_BY: Record<Cause, string> = {
  choices: 'on choices, more than on luck',
  tower: 'on luck with the tower, most of all',
  cards: 'on the luck of the cards, most of all',
};

const english = {
  title: 'Review',
  working: 'Weighing every decision…',
  meanwhile: 'You can step through the game meanwhile.',
  failed: 'The review could not be made.',
  retry: 'Try again',

  whose: 'Whose review',
  summary: 'Summary',
  chanceOfWinning: 'Chance to win',
  thisTurn: 'This turn',
  chance: odds,
  points: signedPoints,
  causes: { choices: 'Choices', tower: 'Tower luck', cards: 'Card luck' },

  verdict: ({ name }: NamedSeat, won: boolean, cause: Cause) =>
    `${name} ${won ? 'won' : 'lost'} ${DECIDED_BY[cause]}.`,
  journey: ({ before, after }: Change) =>
    `The chance went from ${odds(before)} to ${odds(after)}. In points, with everyone’s choices:`,
  turningPoint: 'Turning point:',
  turn: ({ turn, before, after }: TurnAccount, mover: NamedSeat) =>
    `${whose(mover)} turn in round ${turn.round}, from ${odds(before)} to ${odds(after)}`,
  mostly: {
    choices: ', mostly by choice.',
    tower: ', mostly by the tower.',
    cards: ', mostly by the cards that came.',
  },
  gamble({ seat, fell, risk }: NonNullable<TurnAccount['gamble']>): string {
    if (seat === null) return ', when a bump felled the tower.';
    return `, when the tower ${fell ? 'fell' : 'held'} at ${chance(risk)} risk.`;
  },
  mistakes: (who: NamedSeat, count: number): string =>
    count === 0
      ? `None of ${whose(who)} decisions cost enough to be worth naming.`
      : `Open ${count === 1 ? 'the' : 'a'} red number for a costly decision, and the better move.`,
  mistake: (rank: number, { round, loss }: Mistake) =>
    `Decision ${rank + 1}: round ${round}, cost ${inPoints(loss)} points`,
  cost: ({ round, chance: before, loss }: Mistake) =>
    `Round ${round}: ${odds(before - loss)}, where the better move had ${odds(before)}`,

  branch: {
    title: 'Play from here',
    about:
      'A new game starts at this position, with the same cards to come. The finished game stays as it is, and the new one counts for no record, streak or medal.',
    start: 'Start',
  },

  replay: {
    title: 'Replay',
    step: 'Step',
    position: (step: number, last: number) => `Step ${step} of ${last}`,
    stacked: (name: string) => `${name} added to the tower.`,
    back: 'Step back',
    on: 'Step on',
    previousMark: 'Previous mark',
    nextMark: 'Next mark',
    play: 'Play',
    stop: 'Stop',
    close: 'Back to the score',
  },
};

export type Words = typeof english;
export const reviewText = translated(english, { 'zh-TW': chinese });
