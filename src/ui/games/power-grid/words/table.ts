import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { tokensIn, type Fuel, type Stock } from '../../../../rules/power-grid/fuel';
import type { Plant, PlantKind } from '../../../../rules/power-grid/plants';
import type { Phase } from '../../../../rules/power-grid/state';
import type { NamedSeat } from '../../../kit/seats';
import type { Shortfall } from '../plan/enough-fuel';
import { amountText } from './amounts';
import { grid as chinese } from './table.zh-TW';

const { cities, elektro, stock } = amountText;

function works({ kind, burns, powers }: Plant): string {
  if (kind === 'clean') return `${cities(powers)} with no fuel`;
  return `${cities(powers)} on ${burns} ${kind === 'hybrid' ? 'coal or oil' : kind}`;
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
  plant: (plant: Plant) => `Plant ${plant.number}: powers ${works(plant)}`,

  progress: {
    round: (round: number) => `Round ${round}`,
    step: (step: number) => `Step ${step}`,
    phases: 'Phases',
    stages: { auction: 'Auction', buying: 'Fuel', building: 'Build', firing: 'Power' },
    stepTwoAt: (stepTwo: number, end: number) => `Step 2 at ${stepTwo} cities, the end at ${end}`,
    endsAt: (end: number) => `The game ends at ${end} cities`,
    lastRound: 'This is the last round',
  },

  tabs: { plants: 'Plants', fuel: 'Fuel', map: 'Map', companies: 'Players' },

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
    about: 'Price of the next token',
    atPrice: (count: number, then: number | undefined) =>
      `${count} at this price${then ? `, then ${then}` : ''}`,
    soldOut: 'Sold out',
    left: (count: number) => `${count} left`,
    refill: (count: number) => `+${count} a round`,
  },

  companies: {
    label: 'Companies, in player order',
    of: ({ isYou, name }: NamedSeat) => (isYou ? 'Your company' : `${name}’s company`),
    place: (place: number) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`,
    noPlants: 'No plants yet',
    capacity: (count: number) => `${count} capacity`,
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
    waiting: ({ isYou, name }: NamedSeat, phase: keyof typeof DOINGS) =>
      `${name} ${isYou ? 'are' : 'is'} ${DOINGS[phase]}.`,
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
