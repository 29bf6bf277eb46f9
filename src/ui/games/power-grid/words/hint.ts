import type { GridHint, HintReason } from '../../../../games/power-grid/bots/hint';
import { listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { amountText } from './amounts';
import { hint as chinese } from './hint.zh-TW';

const { stock } = amountText;

const HINT_REASONS: Readonly<Record<HintReason, string>> = {
  'adds-capacity': 'your plants would be enough for more cities',
  'saves-fuel': 'it is cheaper to run than the plant that it would replace',
  'best-buy': 'it looks the best buy for you',
  'nothing-worth-buying': 'your money will do more elsewhere',
  'no-plant-affordable': 'no plant on sale is within your means',
  'worth-bidding': 'the plant is worth that much to you',
  'too-dear': 'the plant is not worth any more to you',
  'cannot-outbid': 'you cannot pay a higher bid',
  'weakest-plant': 'it is the one that you can best spare',
  'cheaper-fuel': 'it should be no dearer to buy again',
  'fuels-plants': 'that runs the plants that you need',
  'stocks-up': 'what you do not burn keeps, and leaves your rivals less',
  'has-fuel': 'every plant can run already',
  'no-fuel-to-be-had': 'none that you can store is on sale within your means',
  'needs-no-fuel': 'more would not pay this round',
  'good-home': 'the links there are cheap, with room to grow',
  'powers-city': 'you would power more cities',
  'claims-city': 'you cannot power more yet, but you get there before your rivals',
  'ends-game': 'that makes this round the last',
  'nothing-affordable': 'no free city is within your means',
  'delays-end': 'one more city would end the game too soon',
  'scores-no-more': 'you could not power another city, and money breaks a tie',
  'saves-money': 'your money is better kept',
  'best-firing': 'that pays best',
  'nothing-to-fire': 'there is nothing that you can power',
};

function advice({ move }: GridHint, places: readonly string[]): string {
  switch (move.type) {
    case 'choose':
      return `Choose plant ${move.plant}`;
    case 'bid':
      return `Bid ${move.amount}`;
    case 'bid-up-to':
      return `Bid up to ${move.amount}`;
    case 'pass':
      return 'Pass';
    case 'scrap':
      return `Scrap plant ${move.plant}`;
    case 'dump':
      return `Give up 1 ${move.fuel}`;
    case 'buy':
      return `Buy ${stock(move.fuel)}`;
    case 'build':
      return `Build in ${listed(places)}`;
    case 'stop-building':
      return 'Build nothing';
    case 'fire':
      if (move.plants.length === 0) return 'Run no plant';
      return `Run ${move.plants.length > 1 ? 'plants' : 'plant'} ${listed(move.plants.map(String))}`;
  }
}

const english = (hint: GridHint, places: readonly string[]) =>
  `${advice(hint, places)}: ${HINT_REASONS[hint.reason.why]}.`;

export type Words = typeof english;
export const gridHintText = translated(english, { 'zh-TW': chinese });
