import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { totalStars, type ActionCard } from '../../../../rules/carbon/cards';
import type { CarbonEvent } from '../../../../rules/carbon/log';
import type { Seat } from '../../../../rules/core/contract';
import type { NamedSeat } from '../../../kit/seats';
import { cardText } from './cards';
import { carbonLog as chinese } from './log.zh-TW';
import type { Vocabulary } from './vocabulary';

/** Everything is in the past tense, which reads as well after "You" as after a name. */
function sentence(
  event: CarbonEvent,
  seats: readonly NamedSeat[],
  words: Vocabulary,
  showsStars: boolean,
): string | null {
  const aCard = (card: ActionCard) => cardText.inSentence(card, words);
  const who = (seat: Seat) => seats[seat]!.name;
  const whom = (seat: Seat) => (seats[seat]!.isYou ? 'you' : who(seat));
  switch (event.type) {
    case 'game-started':
      return `${who(event.first)} went first.`;
    case 'turn-started':
      return `Round ${event.round}: ${who(event.seat)}`;
    case 'turn-missed':
      return `${who(event.seat)} missed a turn for toppling the tower.`;
    case 'cards-drawn':
      return `${who(event.seat)} drew ${event.cards ? listed(event.cards.map(aCard)) : counted(event.count, 'card')}.`;
    case 'deck-reshuffled':
      return 'The discards were shuffled into a new deck.';
    case 'card-taken':
      return `${who(event.seat)} took ${aCard(event.card)}${event.free ? ' for free' : ''}.`;
    case 'reward-declined':
      return `${who(event.seat)} turned down the free card.`;
    case 'plant-built':
      return `${who(event.seat)} built ${aCard(event.card)}${event.from === 'supply' ? ' from the supply' : ''}.`;
    case 'plant-returned':
      return `${who(event.seat)} had to pick the ${event.card.source} plant up again.`;
    case 'event-played':
      return `${who(event.seat)} played ${aCard(event.card)}.`;
    case 'demand-lowered':
      return `The demand of ${event.city.name} fell to ${event.demand}.`;
    case 'carbon-captured':
      return `Capturing carbon saved ${counted(event.blocks, words.block)}.`;
    case 'rival-audited':
      return `${who(event.seat)} audited ${whom(event.rival)}: ${counted(event.blocks, words.block)} to stack next turn.`;
    case 'rival-taxed':
      return event.discards > 0
        ? `${who(event.seat)} taxed ${whom(event.rival)}: ${counted(event.discards, 'card')} to discard next turn.`
        : `${who(event.seat)} taxed ${whom(event.rival)}, who had no card left to lose.`;
    case 'energy-purchased':
      return `${who(event.seat)} bought ${event.energy} energy from ${whom(event.rival)}.`;
    case 'energy-gained':
      return `${who(event.seat)} gained ${event.energy} energy.`;
    case 'activation-started':
      return `${who(event.seat)} fired up ${cardText.describePlants(event.source, event.plants)}.`;
    case 'card-paid':
      return `${who(event.seat)} paid with ${aCard(event.card)}.`;
    case 'plants-activated':
      return `${who(event.seat)} made ${event.energy} energy from ${cardText.describePlants(event.source, event.plants)}.`;
    case 'table-bumped':
      return event.seat === null ? 'The table was jolted.' : `${who(event.seat)} jolted the table.`;
    case 'tower-collapsed':
      return event.seat === null
        ? `The tower fell at ${counted(event.height, words.block)}.`
        : `${who(event.seat)} brought the tower down at ${counted(event.height, words.block)}${event.insured ? '' : words.penalty}.`;
    case 'insurance-paid':
      return `${who(event.seat)} claimed on the insurance${words.spared}.`;
    case 'tower-cut':
      return `The ${words.block}s ran out, so the tower was cut down to ${event.height}.`;
    case 'card-discarded':
      return `${who(event.seat)} discarded ${aCard(event.card)}.`;
    case 'discard-owed':
      return `${who(event.seat)} will discard a card next turn.`;
    case 'discards-wait-set':
      return event.on
        ? `${who(event.seat)} let discards wait for each player’s own turn.`
        : `${who(event.seat)} stopped discards from waiting.`;
    case 'actions-passed':
      return `${who(event.seat)} left ${counted(event.actions, 'action')} unspent.`;
    case 'actions-forfeited':
      return `${who(event.seat)} could do nothing, and lost ${counted(event.actions, 'action')}.`;
    case 'energy-counted':
      return event.energy > 0 ? `${who(event.seat)} had ${event.energy} energy to spend.` : null;
    case 'cities-won': {
      const stars = showsStars ? `, for ${counted(totalStars(event.cities), 'star')}` : '';
      return `${who(event.seat)} powered ${listed(event.cities.map(({ name }) => name))}${stars}.`;
    }
    case 'last-round':
      return 'The last round began.';
    case 'stalemate-warning':
      return 'One more round with no city won and no plant built will end the game.';
    case 'game-over':
      if (event.result.winners.length === 0) return null;
      return `${listed(event.result.winners.map(who))} won the game.`;
    case 'supply-refilled':
    case 'cities-dealt':
    case 'discards-turned-up':
    case 'blocks-required':
    case 'block-stacked':
    case 'tower-rebuilt':
    case 'events-discarded':
      return null;
  }
}

export type Words = typeof sentence;
export const carbonLogText = translated(sentence, { 'zh-TW': chinese });
