import type { Upshot } from '../../../../games/carbon/review/judge';
import { chance, counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { CarbonMove } from '../../../../rules/carbon/move';
import { cardText } from './cards';
import type { Scene } from './hint';
import { lesson as chinese } from './lesson.zh-TW';

/** An event's order, with what it is aimed at. */
function aimed(order: string, move: CarbonMove, { view, seats, words }: Scene): string {
  if (move.type !== 'play-event' || !move.target) return order;
  const { target } = move;
  switch (target.kind) {
    case 'city':
      return `${order} on ${view.cityRow.find(({ id }) => id === target.city)!.name}`;
    case 'rival':
      return `${order} on ${seats[target.rival]!.isYou ? 'you' : seats[target.rival]!.name}`;
    case 'plant':
      return `${order} for ${cardText.inSentence(
        view.supply.find(({ id }) => id === target.card)!,
        words,
      )}`;
  }
}

const english = {
  played: 'Played',
  better: 'Better',
  aimed,
  sentence: (order: string, reason?: string) => (reason ? `${order}: ${reason}.` : `${order}.`),
  rest: (orders: readonly string[]) =>
    `Then ${orders.map((order) => order[0]!.toLowerCase() + order.slice(1)).join(', then ')}.`,
  safer: 'the tower is much less likely to fall',
  moreStars: 'the turn then wins more stars',
  keepsMore: 'it leaves better cards and plants for the turns to come',
  upshot: ({ stars, fall }: Upshot) =>
    `${stars > 0 ? `The turn can then win ${counted(stars, 'star')}` : 'That wins no city this turn'}${fall < 0.01 ? '' : `, at ${chance(fall)} risk`}.`,
};

export type Words = typeof english;
export const lessonText = translated(english, { 'zh-TW': chinese });
