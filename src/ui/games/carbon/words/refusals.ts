import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { FuelledSource } from '../../../../rules/carbon/cards';
import type { CarbonRefusal } from '../../../../rules/carbon/refusal';
import type { NamedSeat } from '../../../kit/seats';
import { cardText } from './cards';
import { refusal as chinese } from './refusals.zh-TW';
import type { Vocabulary } from './vocabulary';

const WAITING_FOR = {
  action: 'Take your next action first.',
  paying: 'Finish paying for your plants first.',
  reward: 'Take your free card from the supply first, or turn it down.',
  stacking: 'The stacking has to be finished first.',
  discarding: 'Discard a card from your hand first.',
  cities: 'Your actions are over.',
};

const kind = (source: FuelledSource) => cardText.sources[source].toLowerCase();

function sentence(refusal: CarbonRefusal, seats: readonly NamedSeat[], words: Vocabulary): string {
  switch (refusal.reason) {
    case 'game-over':
      return 'The game is over.';
    case 'not-your-decision':
      return `Wait for ${seats[refusal.decider]!.name} to finish.`;
    case 'wrong-step':
      return WAITING_FOR[refusal.step];
    case 'actions-compulsory':
      return 'In this game, all three actions must be taken.';
    case 'already-set':
      return 'That is how it is set already.';
    case 'not-in-supply':
      return 'That card has left the supply.';
    case 'not-in-hand':
      return 'That card is not in your hand.';
    case 'hand-full':
      return `Your hand is at its limit of ${refusal.limit} cards. Play or spend one first.`;
    case 'resource-not-playable':
      return `${words.fuel} cannot be played. It is spent when you run a plant.`;
    case 'not-a-plant':
      return 'Only a plant can be built.';
    case 'not-an-event':
      return 'That card is not an event.';
    case 'wrong-target':
      return 'This event cannot be aimed at that.';
    case 'no-city-in-row':
      return 'There is no city left to choose.';
    case 'no-plant-in-supply':
      return 'There is no plant in the supply.';
    case 'rival-not-ahead':
      return `${seats[refusal.rival]!.name} has no more cities than you.`;
    case 'rival-has-no-plants':
      return `${seats[refusal.rival]!.name} has no plants to buy from.`;
    case 'no-plants':
      return `You have not built a ${kind(refusal.source)} plant.`;
    case 'already-activated':
      return words.alreadyRun(kind(refusal.source));
    case 'wrong-plant-count':
      return `You can run at most ${counted(refusal.most, 'plant')}.`;
    case 'no-such-price':
      return 'That is more cards than these plants take.';
    case 'not-enough-fuel':
      return words.fuelShort(refusal.source, refusal.needed, refusal.held);
    case 'not-enough-cards':
      return `This takes ${counted(refusal.needed, 'card')}: you are ${refusal.needed - refusal.held} short.`;
    case 'fuel-owed':
      return `The next card must be ${words.fuels[refusal.source === 'gas' ? 'gas' : 'nuclear'].inSentence}.`;
    case 'city-not-in-row':
      return 'That city has left the row.';
    case 'not-enough-energy':
      return `These cities need ${refusal.needed} energy, and you made ${refusal.energy}.`;
  }
}

export type Words = typeof sentence;
export const refusalText = translated(sentence, { 'zh-TW': chinese });
