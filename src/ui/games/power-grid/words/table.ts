import type { GridHint, HintReason } from '../../../../games/power-grid/bots/hint';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { FUELS, tokensIn, type Fuel, type Stock } from '../../../../rules/power-grid/fuel';
import type { GridEvent, Retirement } from '../../../../rules/power-grid/log';
import type { Plant, PlantKind } from '../../../../rules/power-grid/plants';
import type { GridRefusal } from '../../../../rules/power-grid/refusal';
import type { Phase } from '../../../../rules/power-grid/state';
import type { NamedSeat } from '../../../kit/seats';
import type { Shortfall } from '../plan/enough-fuel';
import { gridMapText } from './map';
import { grid as chinese } from './table.zh-TW';

const cities = (count: number) => counted(count, 'city', 'cities');
const elektro = (amount: number) => `${amount} Elektro`;
const tokens = (fuel: Fuel, count: number) => `${count} ${fuel}`;

function stock(held: Stock): string {
  const some = FUELS.filter((fuel) => held[fuel] > 0).map((fuel) => tokens(fuel, held[fuel]));
  return some.length > 0 ? listed(some) : 'no fuel';
}

function works({ kind, burns, powers }: Plant): string {
  if (kind === 'clean') return `${cities(powers)} with no fuel`;
  return `${cities(powers)} on ${burns} ${kind === 'hybrid' ? 'coal or oil' : kind}`;
}

const PHASES = {
  auction: 'The auction opened.',
  buying: 'The fuel market opened.',
  building: 'Building began.',
  firing: 'It was time to power the cities.',
};

const RETIREMENTS: Readonly<Record<Retirement, string>> = {
  unsold: 'no plant was sold',
  outgrown: 'a network had outgrown it',
  'new-step': 'a new step was beginning',
  lowest: 'it was the lowest',
};

/** Everything is in the past tense, which reads as well after "You" as after a name. */
function logSentence(event: GridEvent, seats: readonly NamedSeat[]): string {
  const who = (seat: number) => seats[seat]!.name;
  switch (event.type) {
    case 'round-started':
      return `Round ${event.round}`;
    case 'order-set':
      return `The player order became ${event.order.map(who).join(', ')}.`;
    case 'phase-started':
      return PHASES[event.phase];
    case 'plant-chosen':
      return `${who(event.seat)} chose plant ${event.plant}.`;
    case 'bid-made':
      return `${who(event.seat)} bid ${event.amount}.`;
    case 'bid-passed':
      return `${who(event.seat)} passed.`;
    case 'auction-left':
      return `${who(event.seat)} bought no plant this round.`;
    case 'plant-bought':
      return `${who(event.seat)} bought plant ${event.plant} for ${event.paid}.`;
    case 'plant-scrapped':
      return `${who(event.seat)} scrapped plant ${event.plant}.`;
    case 'fuel-dumped':
      return `${who(event.seat)} had no room for ${stock(event.fuel)}.`;
    case 'plant-drawn':
      return `Plant ${event.plant} came into the market.`;
    case 'plant-buried':
      return `Plant ${event.plant} went under the deck.`;
    case 'plant-retired':
      return `Plant ${event.plant} left the game, as ${RETIREMENTS[event.why]}.`;
    case 'step-three-drawn':
      return 'The Step 3 card was drawn.';
    case 'step-started':
      return `Step ${event.step} began: each city now has room for ${event.step} companies.`;
    case 'fuel-bought':
      return `${who(event.seat)} bought ${stock(event.fuel)}${event.paid > 0 ? ` for ${event.paid}` : ''}.`;
    case 'city-connected':
      return `${who(event.seat)} connected ${gridMapText.place(event.name)} for ${event.paid}.`;
    case 'plants-fired':
      return `${who(event.seat)} powered ${cities(event.powered)} with ${stock(event.burnt)}, and earned ${event.income}.`;
    case 'fuel-refilled':
      return `The market gained ${stock(event.fuel)}.`;
    case 'game-over':
      return `${listed(event.winners.map(who))} won, powering ${cities(Math.max(...event.powered))}.`;
  }
}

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

const DOINGS: Readonly<Record<Exclude<Phase['name'], 'over'>, string>> = {
  choosing: 'choosing a plant',
  bidding: 'bidding',
  scrapping: 'scrapping a plant',
  dumping: 'giving up fuel',
  buying: 'buying fuel',
  building: 'building',
  firing: 'powering cities',
};

/** Power Grid's table. */
const english = {
  fuels: {
    coal: 'Coal',
    oil: 'Oil',
    hybrid: 'Coal or oil',
    garbage: 'Garbage',
    uranium: 'Uranium',
    clean: 'No fuel',
  } satisfies Record<PlantKind, string>,
  tokens,
  money: elektro,
  plant: (plant: Plant) => `Plant ${plant.number}: powers ${works(plant)}`,
  log: logSentence,
  refusal: refusalSentence,

  progress: {
    round: (round: number) => `Round ${round}`,
    step: (step: number) => `Step ${step}`,
    phases: 'Phases',
    stages: { auction: 'Auction', buying: 'Fuel', building: 'Build', firing: 'Power' },
    stepTwoAt: (stepTwo: number, end: number) => `Step 2 at ${stepTwo} cities, the end at ${end}`,
    endsAt: (end: number) => `The game ends at ${end} cities`,
    lastRound: 'This is the last round',
  },

  tabs: {
    label: 'Boards',
    names: { plants: 'Plants', fuel: 'Fuel', map: 'Map', companies: 'Players' },
  },

  market: {
    label: 'Plant market',
    onSale: 'On sale',
    future: 'Coming next',
    untilStepThree: (plants: number) => `${counted(plants, 'plant')} before Step 3`,
    deck: (plants: number) => `${counted(plants, 'plant')} in the deck`,
    picked: 'Picked',
    lot: 'Bidding',
    tooDear: 'Too dear',
  },

  fuelMarket: {
    label: 'Fuel market',
    refill: 'Refill a round',
    track: (fuel: Fuel, count: number, price: number | null, refill: number) =>
      `${price === null ? `No ${fuel} left` : `${tokens(fuel, count)}, from ${elektro(price)}`}. Each round adds up to ${refill}.`,
  },

  companies: {
    label: 'Companies, in player order',
    of: ({ isYou, name }: NamedSeat) => (isYou ? 'Your company' : `${name}’s company`),
    place: (place: number) => `Number ${place} in the order`,
    noPlants: 'No plants yet',
    cities: (count: number) => `${cities(count)} connected`,
    capacity: (count: number) => `Plants for ${cities(count)}`,
    output: (capacity: number, powered: number, income: number) =>
      `It has plants for ${cities(capacity)}. With its fuel and its network it can power ${powered} now, for ${elektro(income)}.`,
    holds: (fuel: Stock, money: number | null) =>
      money === null
        ? `It holds ${stock(fuel)}. Its money is a secret.`
        : `It has ${elektro(money)}, and holds ${stock(fuel)}.`,
    network: (names: readonly string[]) =>
      names.length > 0 ? `It has connected ${listed(names)}.` : 'It has connected no city yet.',
  },

  standing: {
    bid: (amount: number) => `Bid ${amount}`,
    leads: (amount: number) => `Leads ${amount}`,
    passed: 'Passed',
    paid: (amount: number) => `Paid ${amount}`,
    satOut: 'Sat out',
    built: (count: number) => `Built ${count}`,
    earned: (income: number) => `+${income}`,
    done: 'Done',
  },

  income: {
    title: 'Income',
    about: 'What a company earns in a round, by the cities that it powers.',
    entry: (powered: number, income: number) => `${cities(powered)}: ${elektro(income)}`,
  },

  mat: {
    hold: 'Hold to see money',
    left: (money: number) => (money < 0 ? `${-money} short` : `${money} after this`),
    running: 'Runs',
    idle: 'Idle',
    scrap: 'Scrap',
    bought: 'New',
  },

  prompt: {
    label: 'Your choice',
    to: ({ isYou, name }: NamedSeat, task: string) => `${isYou ? 'Your turn' : name}: ${task}`,
    chooseFirst: 'pick a plant to auction. Everyone buys one this round.',
    choose: 'pick a plant to auction, or sit this round’s auction out.',
    chooseLast: 'you are the last to choose, so a plant costs only its number.',
    open: (plant: number, least: number) =>
      `open the bidding for plant ${plant} at ${least} or more.`,
    raise: (plant: number, least: number) => `bid ${least} or more for plant ${plant}, or pass.`,
    scrapping: 'you have one plant too many. Scrap one.',
    dumping: (count: number) =>
      `your plants cannot hold all your coal and oil. Give up ${counted(count, 'token')}.`,
    buying: 'buy fuel for your plants.',
    buildFirst: 'pick your first city on the map, and any more that you want.',
    building: 'pick the cities to connect on the map.',
    firing: 'run your plants, and collect your income.',
    waiting: ({ name }: NamedSeat, phase: keyof typeof DOINGS) => `${name} is ${DOINGS[phase]}.`,
    over: 'The game is over.',
  },

  auction: {
    howToPick: 'A plant’s number is its lowest bid. Its house shows the cities that it powers.',
    about: (plant: Plant) => `Powers ${works(plant)}.`,
    noBid: 'No bid yet.',
    best: ({ isYou, name }: NamedSeat, amount: number, bidders: number) =>
      `${isYou ? 'You lead' : `${name} leads`} at ${amount}, with ${bidders} still in.`,
    capacity: (now: number, then: number) =>
      `You have plants for ${cities(now)}, and would have for ${then}.`,
    runningCost(price: number) {
      if (price === Infinity) return 'Too little fuel on sale';
      return price > 0 ? `Fuel costs ${price} a run` : 'Free to run';
    },
    lower: 'Lower the bid by 1',
    raise: (by: number) => `Raise the bid by ${by}`,
    maximum: 'Maximum',
    yourMaximum: (amount: number) => `Your maximum is ${amount}.`,
    aboutMaximum: 'Bids 1 more each time, up to this.',
    open: (amount: number) => `Open at ${amount}`,
    bid: (amount: number) => `Bid ${amount}`,
    bidUpTo: (amount: number) => `Bid up to ${amount}`,
    buy: (amount: number) => `Buy for ${amount}`,
    pass: 'Pass',
    sitOut: 'Sit out',
  },

  scrapping: {
    howToPick: 'Pick one of your plants. Its fuel moves to the others, if they can hold it.',
    outlook(capacity: number, lost: Stock, toDump: number) {
      const losses = [
        ...(tokensIn(lost) > 0 ? [stock(lost)] : []),
        ...(toDump > 0
          ? [`${toDump}${tokensIn(lost) > 0 ? ' more' : ''} of coal or oil, as you choose`]
          : []),
      ];
      const loss = losses.length > 0 ? ` You lose ${losses.join(', and ')}.` : '';
      return `That leaves plants for ${cities(capacity)}.${loss}`;
    },
    scrap: (plant: number) => `Scrap plant ${plant}`,
    dump: (fuel: Fuel) => `Give up 1 ${fuel}`,
  },

  basket: {
    less: (fuel: Fuel) => `Less ${fuel}`,
    more: (fuel: Fuel) => `More ${fuel}`,
    enough: 'Buy enough to run my plants',
    outlook: (output: number, capacity: number) =>
      output === capacity
        ? `Every plant can run: ${cities(capacity)}.`
        : `Fuel for ${output} of ${cities(capacity)}.`,
    shortfall: (cause: Shortfall) =>
      'price' in cause
        ? `Fuel for every plant would come to ${elektro(cause.price)}, which is more than you have.`
        : `The market has too little ${cause.fuel} to run every plant.`,
    final: 'Paying is final.',
    buy: (price: number) => `Pay ${price}`,
    nothing: 'Buy nothing',
  },

  building: {
    howToPick: 'Each city shows its price. Start where the links between cities are cheap.',
    remove: (city: string, price: number) => `${city}, ${elektro(price)}: take it out of the plan`,
    outlook: (connected: number, powered: number, income: number) =>
      `With ${cities(connected)} you can power ${powered}, and earn ${income}.`,
    ends: (connected: number, powered: number) =>
      `With ${cities(connected)} the game ends this round, and you score ${powered}.`,
    scores: (connected: number, powered: number) =>
      `This is the last round. With ${cities(connected)} you score ${powered}.`,
    overBudget: (short: number) => `This plan now costs ${short} more than you have.`,
    build: (count: number, price: number) => `Connect ${cities(count)} for ${price}`,
    nothing: 'Build nothing',
  },

  firing: {
    outlook: (powered: number, connected: number, burnt: Stock) =>
      `You burn ${stock(burnt)} to power ${powered} of ${cities(connected)}. Pick a plant to switch it on or off.`,
    couldEarn: (income: number) => `You could earn ${income}.`,
    mix: (coal: number, oil: number) => `Hybrid plants burn ${coal} coal and ${oil} oil`,
    moreCoal: 'Burn coal in place of oil',
    moreOil: 'Burn oil in place of coal',
    fire: (powered: number, income: number) =>
      powered > 0 ? `Power ${cities(powered)}, earn ${income}` : `Collect ${income}`,
  },

  hint: {
    ask: 'Hint',
    thinking: 'The expert is doing the sums…',
    failed: 'The expert could not be reached. Try again.',
    given: (hint: GridHint, places: readonly string[]) =>
      `${advice(hint, places)}: ${HINT_REASONS[hint.reason.why]}.`,
  },

  score: {
    graph: 'Cities powered by round',
    company: 'Company',
    powered: 'Cities powered',
    money: 'Elektro',
    connected: 'Connected',
    summary: (rounds: number) =>
      `The game lasted ${counted(rounds, 'round')}. Ties go to money, and then to cities connected.`,
  },
};

export type Words = typeof english;
export const gridText = translated(english, { 'zh-TW': chinese });
