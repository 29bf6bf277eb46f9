import type { CarbonHint, HintReason } from '../../../../games/carbon/bots/hint';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { CarbonMove } from '../../../../rules/carbon/move';
import type { CarbonView } from '../../../../rules/carbon/view';
import type { NamedSeat } from '../../../kit/seats';
import { cardText } from './cards';
import { hint as chinese } from './hint.zh-TW';
import { tableText } from './table';
import type { Vocabulary } from './vocabulary';

export interface Scene {
  readonly view: CarbonView;
  readonly seats: readonly NamedSeat[];
  readonly words: Vocabulary;
}

const VERBS = {
  take: 'Take',
  build: 'Build',
  'play-event': 'Play',
  pay: 'Pay with',
  discard: 'Discard',
};

function order(move: CarbonMove, { view, words }: Scene): string {
  switch (move.type) {
    case 'activate':
      return `Run ${cardText.describePlants(move.source, move.plants)}`;
    case 'decline':
      return 'Turn the free card down';
    case 'pass':
      return tableText.prompt.pass;
    case 'set-discards-wait':
      return tableText.prompt[move.on ? 'letDiscardsWait' : 'stopDiscardsWaiting'].name;
    case 'claim-cities': {
      const cities = view.cityRow.filter(({ id }) => move.cities.includes(id));
      return tableText.panel.claimTitle(cities.map(({ name }) => name));
    }
    case 'take':
    case 'build':
    case 'play-event':
    case 'pay':
    case 'discard': {
      const card = [...view.hand, ...view.supply].find(({ id }) => id === move.card)!;
      return `${VERBS[move.type]} ${cardText.inSentence(card, words)}`;
    }
  }
}

function atRisk({ chance }: { readonly chance: number }): string {
  return chance > 0.99 ? '' : `, at ${tableText.percent(1 - chance)} risk`;
}

function because(reason: HintReason, { seats, words }: Scene): string {
  switch (reason.why) {
    case 'reaches-cities':
      return `it leads to ${listed(reason.cities.map(({ name }) => name))} this turn${atRisk(reason)}`;
    case 'breaks-tie':
      return `the game ends level on stars, so one more plant counts${atRisk(reason)}`;
    case 'saves-blocks':
      return `it saves you ${counted(reason.blocks, words.block)} this turn`;
    case 'adds-plant':
      return `more ${reason.source} power can win cities in the turns to come`;
    case 'stocks-fuel':
      return `you will need it to run a ${reason.fuel} plant`;
    case 'denies-fuel':
      return `${seats[reason.rival]!.name} needs it to run a ${reason.fuel} plant`;
    case 'keeps-event':
      return 'it is worth holding for a later turn';
    case 'stocks-cards':
      return 'spare cards pay for running plants';
    case 'insures':
      return `it softens a collapse, and the rest of this turn adds to the tower${atRisk(reason)}`;
    case 'slows-rival':
      return `it sets back ${seats[reason.rival]!.name}, who has more cities than you`;
    case 'raises-tower':
      return `it leaves the next player a tower of ${counted(reason.height, words.block)}${atRisk(reason)}`;
    case 'least-harm':
      return 'nothing gains much now, and this costs least';
    case 'least-missed':
      return 'it is the card that you will miss least';
    case 'most-stars':
      return `no other choice beats ${counted(reason.stars, 'star')}`;
    case 'delays-end':
      return 'taking more would end the game with a rival ahead';
  }
}

const english = {
  move: ({ move }: CarbonHint, scene: Scene) => order(move, scene),
  reason: ({ reason }: CarbonHint, scene: Scene) => because(reason, scene),
  given: ({ move, reason }: CarbonHint, scene: Scene) =>
    `${order(move, scene)}: ${because(reason, scene)}.`,
};

export type Words = typeof english;
export const hintText = translated(english, { 'zh-TW': chinese });
