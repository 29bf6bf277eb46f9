import { chance, counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { ActionCard, EnergySource } from '../../../../rules/carbon/cards';
import type { CarbonMove, Target } from '../../../../rules/carbon/move';
import type { ActionSpace, Phase, Purpose } from '../../../../rules/carbon/turn';
import type { NamedSeat } from '../../../kit/seats';
import { kitText } from '../../../kit/words/table';
import { cardText } from './cards';
import { table as chinese } from './table.zh-TW';
import type { Vocabulary } from './vocabulary';

function purposeOf(purpose: Purpose): string {
  switch (purpose.for) {
    case 'take':
      return 'for taking a card with a full hand';
    case 'build':
      return `to build the ${purpose.plant.source} plant`;
    case 'activate':
      return `for the ${purpose.source} ${purpose.plants > 1 ? 'plants' : 'plant'}`;
    case 'audit':
      return 'for the audit';
    case 'opening':
      return 'to open the turn';
  }
}

type Stacking = Extract<Phase, { step: 'stacking' }>;

const stackingFor = ({ block, of, purpose }: Stacking, words: Vocabulary) =>
  `${of > 1 ? `${words.block} ${block} of ${of}` : `a ${words.block}`} ${purposeOf(purpose)}`;
const turnOf = ({ isYou, name }: NamedSeat) => (isYou ? 'Your turn' : `${name}’s turn`);

const english = {
  graphTitle: 'Stars by round',

  cities: 'Cities',
  supply: 'Supply',
  plants: ({ isYou, name }: NamedSeat) => (isYou ? 'Your plants' : `${name}’s plants`),
  emptyHand: 'No cards in hand',
  hiddenCard: 'A hidden card',
  fullHand: (blocks: number, { block }: Vocabulary) =>
    `Full hand: ${counted(blocks, block)} a card`,
  handAtLimit: 'Your hand is full',
  limitedHand: (seat: NamedSeat, cards: number, limit: number) =>
    `${kitText.hand(seat)} · ${cards} of ${limit}`,
  owes: (cards: number) => `Owes ${counted(cards, 'discard')}, at the start of their turn`,
  owesInBrief: (cards: number) => `Owes ${counted(cards, 'card')}`,
  missesTurn: 'Misses a turn',
  left: (cards: number) => `${cards} left`,
  deck: 'Deck',
  deckOf: (cards: number) => `Deck of ${cards}`,
  weather: (weather: number) => `Weather ${weather}`,
  discards: 'Discards',
  cards: (cards: number) => counted(cards, 'card'),
  cityCount: (cities: number) => counted(cities, 'city', 'cities'),
  stars: (stars: number) => counted(stars, 'star'),
  purpose: purposeOf,
  percent: chance,
  builtPlants: 'built',
  run: 'Run',
  fuelledPlants: 'Run with an action',
  greenPlants: 'Free every turn',
  ran: 'Ran',
  pays: 'Pay',
  audited: (blocks: number, { block }: Vocabulary) =>
    `Audited: ${counted(blocks, block)} to stack next turn`,

  tabs: {
    names: { cities: 'Cities', supply: 'Supply', plants: 'Plants' },
    energy: (energy: number, leastDemand: number) =>
      energy < leastDemand ? `${energy} of ${leastDemand} energy` : `${energy} energy`,
    built: (plants: number) => `${plants} built`,
    ready: 'Can run',
  },

  energy: {
    label: 'Energy this turn',
    captured: (blocks: number, { block }: Vocabulary) => `Capture: ${counted(blocks, block)}`,
    gasBonus: (energy: number) => `Gas +${energy}`,
    insured: 'Insured',
    of: ({ isYou, name }: NamedSeat) => (isYou ? 'Your energy' : `${name}’s energy`),
    against: (energy: number, demands: readonly number[]) =>
      `${energy} energy, against demands of ${demands.join(', ')}`,
  },

  cubes: {
    label: (left: number) => `${counted(left, 'action')} left`,
    spaces: {
      take: 'Take',
      play: 'Play',
      coal: cardText.sources.coal,
      gas: cardText.sources.gas,
      nuclear: cardText.sources.nuclear,
      pass: '–',
    } satisfies Record<ActionSpace, string>,
  },

  prompt: {
    act: (seat: NamedSeat) => `${turnOf(seat)}: take a card, play a card or run your plants.`,
    actWithoutPlants: (seat: NamedSeat) =>
      `${turnOf(seat)}: take a card from the supply, or play one from your hand.`,
    pay: 'Choose a card from your hand to pay with.',
    reward: 'Take a free card from the supply.',
    decline: 'No thanks',
    pass: 'Pass',
    letDiscardsWait: { name: 'Let discards wait', about: 'until each player’s own turn' },
    stopDiscardsWaiting: { name: 'Stop waiting', about: 'everyone discards at once' },
    stack: (phase: Stacking, words: Vocabulary) => `Stack ${stackingFor(phase, words)}.`,
    found: ({ block }: Vocabulary) => `Start the tower: put the first ${block} where you like.`,
    choosePlacing: ({ isYou, name }: NamedSeat, phase: Stacking, words: Vocabulary) =>
      `${isYou ? 'Choose' : `${name}: choose`} where to stack ${stackingFor(phase, words)}.`,
    assisted: ({ isYou, name }: NamedSeat, phase: Stacking, words: Vocabulary) =>
      `${isYou ? 'Your' : `${name}’s`} assistant is stacking ${stackingFor(phase, words)}.`,
    owedDiscard: 'You owe a card for the fallen tower: choose a card from your hand to discard.',
    taxed: (cards: number) =>
      `You owe ${counted(cards, 'card')} in tax: choose a card from your hand to discard.`,
    discard: 'The tower fell: choose a card from your hand to discard.',
    cities: 'Choose the cities to power, and end your turn.',
    waiting: (seat: NamedSeat) => `${turnOf(seat)}.`,
    stacking: ({ isYou, name }: NamedSeat, phase: Stacking, words: Vocabulary) =>
      `${name} ${isYou ? 'are' : 'is'} stacking ${stackingFor(phase, words)}.`,
    discarding: ({ isYou, name }: NamedSeat) =>
      `${name} ${isYou ? 'have' : 'has'} to discard a card.`,
    bump: (seat: NamedSeat | null) =>
      seat
        ? `${seat.isYou ? 'You jolt the table, and are' : `${seat.name} jolts the table, and is`} to blame if the tower falls.`
        : 'Something jolts the table. Nobody is to blame if the tower falls.',
    fallen: 'A collapse!',
    missing: ({ isYou, name }: NamedSeat) =>
      isYou ? 'You miss your next turn.' : `${name} misses a turn.`,
    over: 'The game is over.',
    round: (round: number, of?: number) => `Round ${round}${of ? ` of ${of}` : ''}`,
    quick: 'Quick game, our variant',
    lastRound: (turns: number) => (turns === 1 ? 'Last turn' : `Last round: ${turns} turns left`),
    stalemate: (turns: number) => `Stalemate in ${counted(turns, 'turn')}: build or win a city`,
  },

  bump: 'Table bump!',
  caption: ({ isYou, name }: NamedSeat, block: number, of: number, words: Vocabulary) =>
    `${isYou ? 'Your' : `${name}’s`} ${words.block}${of > 1 ? ` ${block} of ${of}` : ''}`,

  panel: {
    label: 'Your choice',
    back: 'Back',
    confirm: {
      take: 'Take card',
      build: 'Build plant',
      'play-event': 'Play event',
      activate: 'Run plants',
      pay: 'Pay with it',
      decline: 'No thanks',
      pass: 'Yes, pass',
      discard: 'Discard',
      'claim-cities': 'End turn',
    } satisfies Record<Exclude<CarbonMove['type'], 'set-discards-wait'>, string>,
    kinds: (words: Vocabulary): Record<ActionCard['type'], string> => ({
      plant: 'Once it is built, a plant is yours for the rest of the game.',
      event: 'An event is played from your hand, and then discarded.',
      resource: `${words.fuel} waits in your hand until you run a plant.`,
    }),
    plantToHand: 'It goes to your hand. Building it takes another action.',
    howToRead: 'Press and hold any card to read it.',
    action: (left: number) => (left > 1 ? `1 of your ${left} actions` : 'Your last action'),
    noBlocks: ({ block }: Vocabulary) => `You stack no ${block}s`,
    blocks: (blocks: number, { block }: Vocabulary) => `Stack ${counted(blocks, block)}`,
    risk: (risk: string) => `${risk} risk of a collapse`,
    insuredRisk: (risk: string) => `${risk} risk of a collapse, insured`,
    target: {
      city: 'Which city?',
      rival: 'Which rival?',
      plant: 'Which plant?',
    } satisfies Record<Target['kind'], string>,
    previous: 'Previous',
    next: 'Next',
    lowered: (from: number, to: number) => `Demand ${from} → ${to}`,
    holdings: (plants: number, cities: number) =>
      `${counted(plants, 'plant')}, ${counted(cities, 'city', 'cities')}`,
    wouldStack: (blocks: number, { block }: Vocabulary) => `Must stack ${counted(blocks, block)}`,
    wouldDiscard: (cards: number) =>
      cards > 0 ? `Must discard ${counted(cards, 'card')}` : 'Has no card left to lose',
    gasBonus: (energy: number) => `This turn’s events add ${energy} energy to each plant.`,
    runTitle: (source: EnergySource) => `Run ${cardText.sources[source].toLowerCase()} plants`,
    plantsOf: (plants: number, built: number) => `${plants} of ${counted(built, 'plant')}`,
    fewer: 'Fewer plants',
    more: 'More plants',
    gain: (energy: number) => `${energy} more energy.`,
    newWeather: (least: number, most: number) =>
      `The weather changes: ${least} to ${most} energy in all.`,
    reaches: (cities: readonly string[], stars: number) =>
      `Enough for ${listed(cities)}: ${counted(stars, 'star')}.`,
    fallsShort: (short: number, city: string) => `Still ${short} short of ${city}.`,
    payment(cards: readonly string[]) {
      if (cards.length === 0) return 'Tap cards in your hand to pay.';
      const paid = cards.length === 1 ? cards[0] : `the ${cards.length} marked cards`;
      return `Pay with ${paid}, or tap others in your hand.`;
    },
    declineTitle: 'Turn the free card down?',
    passTitle: (actions: number) => `Leave ${counted(actions, 'action')} unspent?`,
    passEndsTurn: 'Your turn ends, with no city.',
    passToCities: 'You go straight on to choose your cities.',
    claimTitle: (cities: readonly string[]) => `Power ${listed(cities) || 'no city'}`,
    claim: (used: number, energy: number, stars: number) =>
      `${used} of your ${energy} energy, for ${counted(stars, 'star')}.`,
    claimHint: 'Tap the cities to change. Spare energy is lost.',
    city: (demand: number, stars: number) =>
      `End a turn with ${demand} energy to win this city and its ${counted(stars, 'star')}.`,
    green: (plants: number, energy: number) =>
      plants === 0
        ? 'None built yet. Once built, it needs no action.'
        : `${counted(plants, 'plant')}, making ${energy} energy this turn with no action.`,
    deck: (cards: number, weather: number) =>
      `The number on the back of the top card is the weather: each solar and wind plant now makes ${weather} energy. ${counted(cards, 'card')} left.`,
    noDiscards: 'Nothing has been discarded since the last shuffle.',
    notInDeck: 'This deck has no such plant.',
    wonCity: (stars: number) => `Already powered, and worth ${counted(stars, 'star')}.`,
    noPlants: 'No plants yet.',
    seat: (player: string, cards: number, cities: number) =>
      `${player}, with ${counted(cards, 'card')} in hand and ${counted(cities, 'city', 'cities')}.`,
    starsSoFar: (stars: number) => `${counted(stars, 'star')} so far.`,
    hiddenStars: 'Their stars stay hidden until the end.',
  },

  score: {
    player: 'Player',
    cities: 'Cities',
    plants: 'Plants',
    stars: 'Stars',
    summary: (rounds: number, collapses: number) =>
      `${counted(rounds, 'round')}, ${counted(collapses, 'collapse')}.`,
    stalemate: 'Ended by the house rule: five rounds with no city won and no plant built.',
  },
};

export type Words = typeof english;
export const tableText = translated(english, { 'zh-TW': chinese });
