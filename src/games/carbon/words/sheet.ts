// The help that goes with a deck's workbook, and what its reader says about a row.

import { translated } from '../../../language/translated';
import type { EffectKind } from '../../../rules/carbon/effects';
import type { Figure } from '../plant-figures';
import { sheet as chinese } from './sheet.zh-TW';

const figures: Record<Figure, string> = {
  energy: 'What a plant makes. Solar and wind make this on top of the weather.',
  blocks: 'How many blocks a run of the plant stacks.',
  cards: 'How many cards of any kind a run costs.',
  fuel: 'How many of its own fuel cards a run costs.',
  standIn: 'How many cards of any kind may be paid in place of one fuel card. 0 if none may.',
};

const effects: Record<EffectKind, string> = {
  lowerDemand: 'A city demands so much less this turn.',
  rivalDiscards: 'A rival with more cities discards so many cards.',
  rivalStacks: 'A rival with more cities stacks so many blocks, and 1 for each coal plant.',
  buyEnergy: 'Gain 1 energy for each plant of a rival, up to so much.',
  freeBuild: 'Build a plant straight from the supply.',
  gainEnergy: 'Gain so much energy this turn.',
  saveBlocks: 'Stack so many fewer blocks this turn.',
  boostGas: 'Each gas plant that you run later this turn makes so much more.',
  insure: 'If you topple the tower this turn, draw so many cards, and miss no turn.',
  draw: 'Draw so many cards.',
  rivalDraws: 'A rival draws so many cards.',
  take: 'Take so many cards from the supply.',
};

const english = {
  card: 'A plant, a fuel, the picture of an event, or city. Add a row for each further kind.',
  name: 'A city needs one. Any other card keeps its usual name if this is empty.',
  copies: (back: number) => `How many copies of the card have a ${back} on the back.`,
  markedCopies: (back: number) => `How many more have a ${back}, and are for four players only.`,
  figures,
  demand: 'The energy that a city needs.',
  stars: 'What a city scores.',
  marked: 'yes, if a city is for four players only.',
  effect: 'Something that an event does, from the list below.',
  amount: 'How much of that effect.',
  game: 'The game that the deck is for. New rows can leave it empty.',
  deckName: 'The name of the deck, in any one row.',
  order: 'Keeps the deal of each seed when the rows are sorted. New rows can leave it empty.',
  effects,
  upTo: (effect: string, most: number) => (most > 1 ? `${effect} From 1 to ${most}.` : effect),

  actions: 'the rows of cards',
  cities: 'the rows of cities',
  notFor: (card: string) => `does not apply to "${card}"; leave it empty`,
  noCopies: 'no copies are counted; give a number, or 0 to leave the card out',
  effectTwice: (effect: string) => `the event already has "${effect}"`,
};

export type Words = typeof english;
export const sheetText = translated(english, { 'zh-TW': chinese });
