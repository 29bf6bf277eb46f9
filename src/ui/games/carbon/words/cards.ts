import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type {
  ActionCard,
  CityCard,
  EnergySource,
  EventPicture,
  FuelledSource,
  PlantTerms,
  Price,
} from '../../../../rules/carbon/cards';
import { harmsRival, targetKindOf, type Effect } from '../../../../rules/carbon/effects';
import { type Terms } from '../../../../rules/carbon/terms';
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

const events: Record<EventPicture, string> = {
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

const shortEvents: Record<EventPicture, string> = {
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

function usualName(card: ActionCard, words: Vocabulary): string {
  switch (card.type) {
    case 'plant':
      return `${sources[card.source]} plant`;
    case 'resource':
      return words.fuels[card.fuel].name;
    case 'event':
      return events[card.picture];
  }
}

const name = (card: ActionCard, words: Vocabulary) => card.name ?? usualName(card, words);

function inSentence(card: ActionCard, words: Vocabulary): string {
  if (card.name) return card.name;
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
  if (card.name) return card.name;
  switch (card.type) {
    case 'plant':
      return sources[card.source];
    case 'resource':
      return words.fuels[card.fuel].shortName;
    case 'event':
      return shortEvents[card.picture];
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
    (plant.price.any === 0 && words.ownPrice?.(source, plant.substitute)) ||
    `${usual} (or ${price(source, plant.substitute, words)})`
  );
}

function plantRules(source: EnergySource, terms: Terms, words: Vocabulary): string {
  switch (source) {
    case 'solar':
    case 'wind': {
      const steady = terms.green[source];
      return `Makes ${steady > 0 ? `${steady} more energy than` : 'as much energy as'} the number on the deck’s back, for free.`;
    }
    case 'hydro':
      return `Makes ${terms.green.hydro} energy for free, whatever the weather.`;
    case 'coal':
    case 'gas':
    case 'nuclear': {
      const plant = terms.plants[source];
      const blocks = plant.blocks > 0 ? ` and stack ${counted(plant.blocks, words.block)}` : '';
      return `Discard ${prices(source, plant, words)}${blocks} to make ${plant.energy} energy.`;
    }
  }
}

/** An effect that is not its card's `first` may lean on the sentences before it. */
function effectRules({ kind, amount }: Effect, first: boolean, terms: Terms, block: string) {
  const [cards, blocks] = [counted(amount, 'card'), counted(amount, block)];
  switch (kind) {
    case 'lowerDemand':
      return `Choose a city: it demands ${amount} less this turn.`;
    case 'rivalDiscards':
      return `They begin their next turn by discarding ${cards}.`;
    case 'rivalStacks':
      return `${first ? 'They begin their next turn by stacking' : 'Then they stack'} ${blocks}, and 1 more for each of their coal plants.`;
    case 'buyEnergy':
      return `Gain 1 energy for each of their plants, up to ${amount}.`;
    case 'freeBuild':
      return `Build a plant straight from the supply${terms.buildBlocks > 0 ? `, without stacking a ${block}` : ''}.`;
    case 'gainEnergy':
      return `Gain ${amount} energy this turn.`;
    case 'saveBlocks':
      return `For the rest of this turn, running your plants takes up to ${blocks} fewer in all.`;
    case 'boostGas':
      return `For the rest of this turn, each gas plant that you run makes ${amount} more energy.`;
    case 'insure':
      return `If you topple the tower later this turn, you ${terms.culpritMissesTurn ? 'miss no turn, and ' : ''}draw ${cards}.`;
    case 'draw':
      if (!first) return `You draw ${cards} now.`;
      return terms.handLimit === null
        ? `Draw ${cards} from the deck. No ${block}s are due, however full your hand.`
        : `Draw ${cards} from the deck, stopping at ${terms.handLimit} in hand.`;
    case 'rivalDraws':
      return `The rival draws ${cards}.`;
    case 'take':
      return `You may take ${cards} from the supply.`;
  }
}

function eventRules(effects: readonly Effect[], terms: Terms, { block }: Vocabulary): string {
  const sentences = effects.map((effect, at) => effectRules(effect, at === 0, terms, block));
  const rival = `Choose a rival${harmsRival(effects) ? ' with more cities than you' : ''}. `;
  return (targetKindOf(effects) === 'rival' ? rival : '') + sentences.join(' ');
}

function rules(card: ActionCard, terms: Terms, words: Vocabulary): string {
  if (card.type === 'event') return eventRules(card.effects, terms, words);
  // Prices, the mat and the log speak of a card by its kind, whatever its own name.
  const kind = card.name ? `${usualName(card, words)}: ` : '';
  if (card.type === 'resource') return kind + words.fuels[card.fuel].rules;
  return kind + plantRules(card.source, terms, words);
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
