import type { Vocabulary } from './vocabulary';

const fuelWords = (name: string) => ({
  name: `${name} fuel`,
  shortName: name,
  inSentence: `${name.toLowerCase()} fuel`,
  gist: 'Fuel',
  rules: `Discard it towards running a ${name.toLowerCase()} plant, or as any card in a payment. It cannot be played.`,
});

export const powerFailureWords: Vocabulary = {
  block: 'block',
  fuels: { gas: fuelWords('Gas'), nuclear: fuelWords('Nuclear') },
  fuel: 'Fuel',
  fuelCards: (source, cards) => `${cards} ${source} fuel`,
  fuelShort: (source, needed, held) =>
    `This takes ${needed} ${source} fuel: you are ${needed - held} short.`,
  alreadyRun: (kind) => `Your ${kind} plants have already run this turn.`,
  penalty: '',
};

export const powerFailureText = {
  lastRound: (turns: number) => (turns === 1 ? 'Last turn' : `Last round: ${turns} turns left`),
  wonOnPlants: 'Level on stars, so the most plants built decides.',
  sharedWin: 'Level on stars and on plants, so the victory is shared.',

  goal: 'Make energy to win cities. Whoever ends with the most stars wins.',

  actionsTitle: 'On your turn, take three actions, in any mix',
  actions: [
    {
      title: 'Take a card',
      text: 'Choose one from the supply. If you already hold six or more, stack a block.',
    },
    {
      title: 'Play a card',
      text: 'Build a plant and stack a block, or play an event and do what it says.',
    },
    {
      title: 'Run plants',
      text: 'Run any number of one type: discard their price, then stack their blocks. Each type runs once a turn.',
    },
  ],

  plantsTitle: 'The plants',

  topics: [
    {
      title: 'Winning cities',
      text: 'After your third action, solar, wind and hydro add their energy for free. Spend it all on as many cities as it covers: the rest is lost.',
    },
    {
      title: 'Stacking',
      text: 'Aim over the top block, hold to lower, and let go to release. Your hand sways, so pick your moment. A block may lie flat or stand on its side.',
    },
    {
      title: 'If the tower falls',
      text: 'Your turn ends with no energy, and a plant that you were building returns to your hand. Everyone discards a card, and a new tower begins.',
    },
    {
      title: 'The end',
      text: 'When the row of cities cannot be refilled, everyone else has one more turn. A tie goes to the most plants built.',
    },
    {
      title: 'Small print',
      text: 'A plant can run in the turn it is built. Cards gained from events cost no block. If all 24 blocks stand, the top 12 come off.',
    },
    {
      title: 'House rule',
      text: 'Five rounds in a row with no city won and no plant built end the game. You are warned a round ahead.',
    },
  ],
};
