import { translated } from '../../../../language/translated';
import type { PlayRefusal } from '../../../../rules/power-play/refusal';
import { refusals as chinese } from './refusals.zh-TW';

const REFUSALS: Readonly<Record<PlayRefusal['reason'], string>> = {
  'game-over': 'The game is over.',
  'not-your-turn': 'Wait for your turn.',
  'not-now': 'Something else has to be decided first.',
  'not-in-hand': 'That card is not in your hand.',
  'wrong-card-type': 'That card cannot be played like this.',
  'no-such-location': 'That location is not in this game.',
  'location-full': 'That location has no open slot.',
  'not-an-enemy': 'Attack only a rival’s agent or a creature.',
  'not-your-agent': 'A quest takes an open slot, or your own agent’s.',
  'one-quest-here': 'You already have a quest there.',
  'stipulation-not-met': 'This is not the moment for that card.',
  'no-target': 'There is nothing for it to act on.',
  'not-an-option': 'Choose one of those that are lit.',
  'rule-is-passive': 'Your faction’s rule is always at work.',
  'used-this-round': 'You have used that this round. Once a round is a house rule.',
  'no-influence': 'You need influence there to use it.',
  'nothing-to-discard': 'You have no card to discard for it.',
  'must-pass': 'You can play no card, so you have to pass.',
  'no-such-order': 'That order cannot be given.',
};

export type Words = typeof REFUSALS;
export const playRefusalText = translated(REFUSALS, { 'zh-TW': chinese });
