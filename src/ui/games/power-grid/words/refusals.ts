import { translated } from '../../../../language/translated';
import type { GridRefusal } from '../../../../rules/power-grid/refusal';
import { amountText } from './amounts';
import { refusal as chinese } from './refusals.zh-TW';

const { elektro } = amountText;

const REFUSALS = {
  'not-your-decision': 'Wait for your turn.',
  'not-now': 'That belongs to another phase of the round.',
  'no-such-move': 'The rules have no such move.',
  'not-on-sale': 'That plant is not on sale yet: only the lowest four are.',
  'must-buy-a-plant': 'Everyone has to buy a plant in the first round.',
  'must-open': 'You chose this plant, so you have to open the bidding.',
  'not-your-plant': 'That plant is not yours.',
  'just-bought': 'The plant that you have just bought has to stay.',
  'no-room': 'The plants that take that fuel are full: each stores twice what it burns.',
  'fuel-short': 'You do not have the fuel for that.',
  'cannot-hold':
    'A plant burns only what it holds, and your other fuel leaves no room for that mix.',
  'not-in-play': 'That city is outside the regions in play.',
  'already-connected': 'That city is already in your network.',
  'city-full': 'That city is full: it takes one company for each step.',
};

function refusalSentence(refusal: GridRefusal): string {
  switch (refusal.reason) {
    case 'cannot-afford':
      return `That would come to ${elektro(refusal.price)}, which is more than you have.`;
    case 'bid-too-low':
      return `The least that you can bid is ${refusal.least}.`;
    case 'sold-out':
      return `The market has no more ${refusal.fuel}.`;
    case 'no-plant-for':
      return `None of your plants burns ${refusal.fuel}.`;
    default:
      return REFUSALS[refusal.reason];
  }
}

export type Words = typeof refusalSentence;
export const gridRefusalText = translated(refusalSentence, { 'zh-TW': chinese });
