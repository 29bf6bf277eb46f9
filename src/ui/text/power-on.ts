import { counted } from './grammar';
import type { Vocabulary } from './vocabulary';

export const powerOnWords: Vocabulary = {
  block: 'cube',
  fuels: {
    gas: {
      name: 'Gas resource',
      shortName: 'Gas',
      inSentence: 'a gas resource',
      gist: 'Resource',
      rules: 'Discard it to run a gas plant, or as any card in a payment. It cannot be played.',
    },
    nuclear: {
      name: 'Uranium or waste',
      shortName: 'Uranium',
      inSentence: 'a uranium or waste card',
      gist: 'or waste',
      rules:
        'Discard it as uranium, as a waste disposal facility, or as any card. It cannot be played.',
    },
  },
  fuel: 'A resource',
  fuelCards: (source, cards) =>
    counted(cards, source === 'nuclear' ? 'uranium or waste card' : `${source} resource`),
  ownPrice: (source, { any }) =>
    source === 'nuclear' ? `1 uranium (or any ${any} cards) and 1 waste facility` : null,
  fuelShort: (source, needed, held) =>
    source === 'nuclear'
      ? `Each plant needs a waste disposal facility, and no other card can stand in. This takes ${counted(needed, 'uranium or waste card')}: you are ${needed - held} short.`
      : `This takes ${counted(needed, `${source} resource`)}: you are ${needed - held} short.`,
  alreadyRun: (kind) => `Each plant runs once a turn, and all your ${kind} plants have run.`,
  penalty: ', at the cost of a turn',
};

export const powerOnText = {
  tie: 'Level on stars, so the victory is shared.',
  lastCities: (cities: number) =>
    cities === 1 ? 'The next city won ends the game' : `${cities} more cities won end the game`,

  goal: 'Make energy to win cities. Whoever ends with the most stars wins.',

  actionsTitle: 'On your turn, take three actions, in any mix',
  actions: [
    {
      title: 'Take a card',
      text: 'Choose one from the supply. With eight cards in hand, you cannot take another.',
    },
    {
      title: 'Play a card',
      text: 'Build a plant, which costs nothing, or play an event and do what it says.',
    },
    {
      title: 'Run plants',
      text: 'Run any number of one type: discard their price, then stack their cubes. Each plant runs once a turn.',
    },
  ],

  plantsTitle: 'The plants',

  topics: [
    {
      title: 'Winning cities',
      text: 'After your third action, solar, wind and hydro add their energy for free. Spend it on as many cities as it covers: the rest is lost. Won cities lie face up.',
    },
    {
      title: 'Stacking',
      text: 'The first cube goes wherever you like within reach, and every other on the one before. Aim, hold to lower, and let go to release. Your hand sways, so pick your moment.',
    },
    {
      title: 'If the tower falls',
      text: 'Your turn ends with no energy, and you miss your next one. Everyone else discards a card, and the table is cleared.',
    },
    {
      title: 'The end',
      text: 'The game ends at once when the row cannot be refilled to three cities. Players who are level on stars share the victory.',
    },
    {
      title: 'Small print',
      text: 'A plant can run in the turn it is built. Events stop giving cards at eight in hand. If all 24 cubes stand, the top 12 come off.',
    },
    {
      title: 'House rules',
      text: 'With no legal action left, you lose the rest. Five rounds in a row with no city won and no plant built end the game; you are warned a round ahead.',
    },
  ],

  conversion: {
    title: 'Energy conversion',
    resources: { coal: 'Coal', gas: 'Gas', uranium: 'Uranium', waste: 'Waste' },
    standIns: (cards: number) => (cards === 0 ? 'no stand-in' : `any ${cards}`),
    about: [
      'Short of a resource? Discard cards of any kind in its place, as many as this card shows. It lies beside the cities all game.',
      'A nuclear plant needs both uranium and a waste disposal facility. One kind of card serves as either, but no other card can stand in for the facility.',
    ],
  },
};
