import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type {
  ActionCard,
  CityCard,
  Effect,
  EnergySource,
  EventKind,
  FuelledSource,
} from '../../../../rules/carbon/cards';
import {
  HYDRO_ENERGY,
  type PlantTerms,
  type Price,
  type Terms,
} from '../../../../rules/carbon/terms';
import { cards as chinese } from './cards.zh-TW';
import type { Vocabulary } from './vocabulary';

const sources: Record<EnergySource, string> = {
  coal: 'Coal',
  gas: 'Gas',
  nuclear: 'Nuclear',
  solar: 'Solar',
  wind: 'Wind',
  hydro: 'Hydro',
};

const events: Record<EventKind, string> = {
  'saving-rewards': 'Energy Saving Rewards',
  summit: 'Energy Summit',
  'carbon-capture': 'Carbon Capture',
  'combined-cycle': 'Combined Cycle',
  insurance: 'Insurance',
  'windfall-tax': 'Windfall Tax',
  'emissions-audit': 'Emissions Audit',
  'power-purchase': 'Power Purchase',
  'fast-track': 'Fast Track',
};

const shortEvents: Record<EventKind, string> = {
  'saving-rewards': 'Savings',
  summit: 'Summit',
  'carbon-capture': 'Capture',
  'combined-cycle': 'Cycle',
  insurance: 'Insurance',
  'windfall-tax': 'Tax',
  'emissions-audit': 'Audit',
  'power-purchase': 'Purchase',
  'fast-track': 'Fast Track',
};

const facts: Record<EnergySource, readonly string[]> = {
  coal: [
    'Much of our coal began as swamp forest, some 300 million years ago.',
    'For the same electricity, coal gives off about twice the carbon dioxide of gas.',
    'London had a coal-fired public power station as early as 1882.',
  ],
  gas: [
    'Natural gas has no smell. The whiff is added, so that leaks get noticed.',
    'Chilled to −162 °C, gas turns liquid and takes up 600 times less room.',
    'Some gas turbines go from cold to full power in ten minutes.',
  ],
  nuclear: [
    'The plume above a cooling tower is a cloud of water droplets, not smoke.',
    'Natural reactors ran in the rocks of Gabon about two billion years ago.',
    'In 1951, a reactor in Idaho made enough electricity for four light bulbs.',
  ],
  solar: [
    'Solar panels work better on a cold bright day than on a hot one.',
    'Vanguard 1 carried solar cells into orbit in 1958. It is still up there.',
    'Two hours of the sunlight that reaches Earth could power the world for a year.',
  ],
  wind: [
    'Wind that blows twice as fast carries eight times the power.',
    'No turbine can catch more than about 59% of the energy in the wind.',
    'In 1887, James Blyth lit his Scottish cottage with a wind turbine.',
  ],
  hydro: [
    'Some plants store spare energy by pumping their water back uphill.',
    'A large water turbine turns about 90% of the flow’s energy into electricity.',
    'Cragside, a house in England, was lit by water power in 1878.',
  ],
};

function name(card: ActionCard, words: Vocabulary): string {
  switch (card.type) {
    case 'plant':
      return `${sources[card.source]} plant`;
    case 'resource':
      return words.fuels[card.fuel].name;
    case 'event':
      return events[card.effect.kind];
  }
}

function inSentence(card: ActionCard, words: Vocabulary): string {
  switch (card.type) {
    case 'event':
      return name(card, words);
    case 'plant':
      return `a ${name(card, words).toLowerCase()}`;
    case 'resource':
      return words.fuels[card.fuel].inSentence;
  }
}

function shortName(card: ActionCard, words: Vocabulary): string {
  switch (card.type) {
    case 'plant':
      return sources[card.source];
    case 'resource':
      return words.fuels[card.fuel].shortName;
    case 'event':
      return shortEvents[card.effect.kind];
  }
}

function price(source: FuelledSource, { fuel, any }: Price, words: Vocabulary): string {
  const parts = [];
  if (fuel > 0) parts.push(words.fuelCards(source, fuel));
  if (any > 0) parts.push(`any ${counted(any, 'card')}`);
  return parts.join(' and ') || 'nothing';
}

function prices(source: FuelledSource, plant: PlantTerms, words: Vocabulary): string {
  const usual = price(source, plant.price, words);
  if (!plant.substitute) return usual;
  return (
    words.ownPrice?.(source, plant.substitute) ??
    `${usual} (or ${price(source, plant.substitute, words)})`
  );
}

function plantRules(source: EnergySource, terms: Terms, words: Vocabulary): string {
  switch (source) {
    case 'solar':
    case 'wind':
      return 'Makes as much energy as the number on the deck’s back, for free.';
    case 'hydro':
      return `Makes ${HYDRO_ENERGY} energy for free, whatever the weather.`;
    case 'coal':
    case 'gas':
    case 'nuclear': {
      const plant = terms.plants[source];
      const blocks = plant.blocks > 0 ? ` and stack ${counted(plant.blocks, words.block)}` : '';
      return `Discard ${prices(source, plant, words)}${blocks} to make ${plant.energy} energy.`;
    }
  }
}

function eventRules(effect: Effect, terms: Terms, { block }: Vocabulary): string {
  switch (effect.kind) {
    case 'saving-rewards':
      return `Choose a city: it demands ${effect.discount} less this turn. You may take ${counted(effect.takes, 'card')} from the supply.`;
    case 'summit': {
      const draw = `Draw ${counted(effect.draws, 'card')} from the deck`;
      return terms.handLimit === null
        ? `${draw}. They cost no ${block}s, however full your hand.`
        : `${draw}, stopping at ${terms.handLimit} in hand.`;
    }
    case 'carbon-capture':
      return `For the rest of this turn, running your plants takes up to ${counted(effect.blocks, block)} fewer in all.`;
    case 'combined-cycle':
      return `For the rest of this turn, each gas plant that you run makes ${effect.energy} more energy.`;
    case 'insurance':
      return `If you topple the tower later this turn, you ${terms.culpritMissesTurn ? 'miss no turn, and ' : ''}draw ${counted(effect.draws, 'card')}.`;
    case 'windfall-tax': {
      const draw = effect.draws > 0 ? ` You draw ${counted(effect.draws, 'card')}.` : '';
      return `Choose a rival with more cities than you. They begin their next turn by discarding ${counted(effect.discards, 'card')}.${draw}`;
    }
    case 'emissions-audit':
      return `Choose a rival with more cities than you. They begin their next turn by stacking ${counted(effect.blocks, block)}, and 1 more for each of their coal plants.`;
    case 'power-purchase':
      return `Choose a rival. Gain 1 energy for each of their plants, up to ${effect.mostEnergy}. They draw ${counted(effect.draws, 'card')}.`;
    case 'fast-track':
      return `Build a plant straight from the supply${terms.buildBlocks > 0 ? `, without stacking a ${block}` : ''}.`;
  }
}

function rules(card: ActionCard, terms: Terms, words: Vocabulary): string {
  switch (card.type) {
    case 'plant':
      return plantRules(card.source, terms, words);
    case 'resource':
      return words.fuels[card.fuel].rules;
    case 'event':
      return eventRules(card.effect, terms, words);
  }
}

const english = {
  sources,
  events,
  facts,
  name,
  inSentence,
  shortName,
  cityName: ({ name }: CityCard) => name,
  prices,
  rules,
  or: 'or',
  eachTurn: 'Each turn',
  weatherRange: '0–2',
  cityDeck: 'Cities',
  gist: { draw: 'Draw', rival: 'Rival', upTo: 'Up to', freeBuild: 'Free build', fall: 'Fall:' },

  describe: (card: ActionCard, terms: Terms, words: Vocabulary) =>
    `${name(card, words)}. ${rules(card, terms, words)}`,
  describeCity(city: CityCard, demand = city.demand) {
    const lowered = demand < city.demand ? `, down from ${city.demand}` : '';
    return `${city.name}. Demands ${demand} energy${lowered}. Worth ${counted(city.stars, 'star')}.`;
  },
  describeBack: (weather: number) => `Deck. Each solar and wind plant makes ${weather} energy.`,
  describePlants: (source: EnergySource, plants: number) =>
    counted(plants, `${sources[source].toLowerCase()} plant`),
};

export type Words = typeof english;
export const cardText = translated(english, { 'zh-TW': chinese });
