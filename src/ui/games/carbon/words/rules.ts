import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { SUPPLY_SIZE } from '../../../../rules/carbon/piles';
import { CARBON_BLOCKS, type Terms } from '../../../../rules/carbon/terms';
import type { TopicText } from '../../../kit/help/Topic';
import { carbonRules as chinese } from './rules.zh-TW';
import type { Vocabulary } from './vocabulary';

/** What the printed rules say, and what we add where they are silent. */
type PointsAndRulings = Required<Pick<TopicText, 'points' | 'rulings'>>;

/** The passages in which the tower games' rules differ. */
export interface OwnRulesText {
  readonly setUp: readonly string[];
  readonly end: readonly string[];
  readonly wonCities: string;
  readonly resources: TopicText;
  readonly penalty: PointsAndRulings;
  readonly tower: PointsAndRulings;
  readonly rulings: readonly string[];
  /** For the quick reference. */
  readonly facts: readonly { readonly name: string; readonly fact: string }[];
}

/** The rules that the tower games share. */
const english = {
  chapters: {
    goal: 'The idea',
    turn: 'Your turn',
    cards: 'Cards',
    tower: 'Tower',
    rulings: 'Rulings',
    variants: 'Quick game',
    reference: 'Reference',
  },

  goal: {
    title: 'Make energy, win cities',
    paragraphs: [
      'You run a power company. Build plants, run them, and meet a city’s demand within one turn to win its stars.',
      'Whoever ends the game with the most stars wins.',
    ],
  },
  catch: ({ block }: Vocabulary) => ({
    title: 'Mind the carbon',
    paragraphs: [
      `Coal and gas are quick ways to energy, but their carbon goes on a tower that everyone shares, one ${block} at a time, by your own hand.`,
      'Topple it, and the whole table pays.',
    ],
  }),
  setUp: 'The start',
  firstPlayer: 'The first player is drawn by lot, unless you choose one when you set up the game.',
  end: 'The end',

  turn: ({ mayPass }: Terms) => ({
    title: 'Three actions, then cities',
    paragraphs: [
      'Each action is Take, Play or Run, in any order, and you may repeat them. Then count your energy and win what it can power.',
      mayPass
        ? 'You need not use all three: “Pass” leaves the rest unspent.'
        : 'You must use all three.',
    ],
  }),
  take: ({ fullHand, handLimit }: Terms, { block }: Vocabulary) => ({
    title: 'Take a card',
    paragraphs: [
      `Choose a face-up card from the supply. It is filled up to ${SUPPLY_SIZE} again only when your turn ends.`,
      fullHand
        ? `Your hand has no limit, but if you already hold ${fullHand.from} or more, each card that you take costs ${counted(fullHand.blocks, block)}.`
        : `With ${handLimit} cards in hand, you cannot take another.`,
    ],
  }),
  play: ({ buildBlocks }: Terms, { block }: Vocabulary) => ({
    title: 'Play a card',
    paragraphs: [
      buildBlocks > 0
        ? `Build a plant from your hand, and stack ${counted(buildBlocks, block)}. It is yours for the rest of the game.`
        : 'Build a plant from your hand, at no cost. It is yours for the rest of the game.',
      'Or play an event, and do what it says.',
    ],
  }),
  run: ({ onceATurn }: Terms, { block }: Vocabulary) => ({
    title: 'Run plants',
    paragraphs: [
      `Choose coal, gas or nuclear, and run as many of your plants of that type as you like. For each, discard its price and stack its ${block}s.`,
      onceATurn === 'type'
        ? 'Each type runs only once a turn.'
        : 'Each plant runs only once a turn.',
    ],
  }),
  green: ({ green: { solar, wind, hydro } }: Terms) => ({
    title: 'Then add your green energy',
    paragraphs: [
      `Green plants need no action and no fuel. Hydro makes ${hydro}. Solar and wind each make the weather: the number on the back of the deck’s top card.`,
      ...(solar + wind > 0 ? [`In this deck, solar adds ${solar} to that, and wind ${wind}.`] : []),
    ],
  }),
  cities: {
    title: 'And win cities',
    paragraphs: [
      'Share out your energy among any cities in the row whose demands it covers together. What is left over is lost. New cities then fill the gaps.',
    ],
  },

  plants: {
    title: 'Plants',
    paragraphs: [
      'The big number is a plant’s energy. Under it are the cards and the carbon that one run costs.',
    ],
  },
  events: {
    title: 'Events',
    paragraphs: [
      'These are the built-in deck’s. Each takes one action to play, and works once.',
      'The makers publish no card list, so the events are our own design, but for Power Failure’s Energy Saving Rewards.',
    ],
  },

  ownEvents: {
    title: 'Events',
    paragraphs: [
      'These are your deck’s. Each takes one action to play, and does what it says once, in that order.',
    ],
  },
  stacking: ({ block }: Vocabulary) => ({
    title: `Stacking a ${block}`,
    points: [
      'Aim with the mouse, a dragged finger or the arrow keys.',
      'Hold the mouse button, “Hold to lower” or Space, and let go as it lands.',
      'Your hand sways more the higher the tower is, but it calms now and then. Start down when the dot on the dial is in the green.',
    ],
  }),
  collapse: { title: 'A collapse', paragraphs: ['If you topple the tower:'] },
  fallen: ({ block }: Vocabulary) =>
    `The tower may slide, lean and wobble. It has collapsed as soon as any ${block} falls, even the one that you were placing.`,
  tower: 'Good to know',
  towerRulings: ({ block }: Vocabulary) => [
    `Each ${block} goes on the top one, and stays as you left it.`,
    `If all ${CARBON_BLOCKS} ${block}s stand, the top ${CARBON_BLOCKS / 2} come off and play goes on.`,
  ],
  help: 'Under “Help with stacking”, any seat can have a steadier hand, or one that stacks for it.',

  rulings: {
    title: 'Our rulings',
    paragraphs: ['Where the printed rules are silent, this is how we play.'],
    rulings: [
      'A plant can run in the turn that it is built, and a new green plant makes energy at once.',
      'The weather is read after your last action, before the supply is refilled. With no deck, it is 0.',
      'An empty deck is made again from the discards. With no discards either, the supply stays short.',
      '“Any card” means a plant, an event or a resource. Each plant may be paid for in its own way.',
      'You need not take a city that you could power, and no new one is dealt until you have chosen.',
      'An event that names a city, a rival or a plant cannot be played without one.',
      'A taxed player chooses the cards at the start of the next turn that they play, before any action. Nobody owes more cards than they hold.',
      'Two copies of an event in one turn add up.',
      'An event of your own deck may audit a rival. It counts their coal plants when it is played. They stack at the start of the next turn that they play, and a fall is their collapse.',
      'After a collapse, each player who must discard chooses the card before the next turn. At one screen, whoever plays next chooses last. An empty hand loses nothing.',
      'When no action is legal, you lose the rest.',
    ],
  },
  houseRules: {
    title: 'House rules',
    paragraphs: ['The printed game has none of this.'],
    houseRules: [
      'After 5 whole rounds with no city won and no plant built, the game ends and is scored. You are warned a round ahead.',
      'Off until you turn it on: the discards for a collapse may wait for each player’s own turn, which saves passing one screen round. “Let discards wait” is offered after a collapse, and “Stop waiting” at any later discard.',
    ],
  },

  quick: ({ buildBlocks }: Terms, { block }: Vocabulary) => ({
    title: 'The quick game',
    paragraphs: ['This is our variant, and no part of the printed game. Choose it in set-up.'],
    points: [
      'Everyone begins with a coal plant, already built. All but the first player also have a gas plant.',
      'Only the smallest cities are used: 7 for two players, 8 for three and 10 for four. They are dealt from the smallest up.',
      ...(buildBlocks === 0 ? [`Each turn opens with a ${block} on the tower.`] : []),
      'Unless the cities end it sooner, the game ends after round 5, or round 4 with four players.',
      'If your own deck has too few of those plants, another kind takes their place.',
    ],
  }),
  headStart: {
    title: 'A head start',
    paragraphs: [
      'This is ours too. In either game, set-up can give a person 1, 2 or 3 green plants, already built. They make energy every turn, for free.',
    ],
  },

  reference: {
    facts: ({ fullHand, handLimit, buildBlocks, onceATurn }: Terms, { block }: Vocabulary) => [
      {
        name: 'Take',
        fact: fullHand
          ? `A card from the supply. Costs ${counted(fullHand.blocks, block)} with ${fullHand.from} or more in hand.`
          : `A card from the supply, up to ${handLimit} in hand.`,
      },
      {
        name: 'Play',
        fact:
          buildBlocks > 0
            ? `An event, or a plant for ${counted(buildBlocks, block)}.`
            : 'An event or a plant, at no cost.',
      },
      {
        name: 'Run',
        fact:
          onceATurn === 'type'
            ? 'Any plants of one type. Each type once a turn.'
            : 'Any plants of one type. Each plant once a turn.',
      },
      { name: 'After your actions', fact: 'Add green energy and win cities. The rest is lost.' },
    ],
    columns: ({ block }: Vocabulary) => ['Plant', 'Discard', `Carbon ${block}s`, 'Energy'],
    legend: ({ block, fuels }: Vocabulary) => ({
      anyCard: 'Any card',
      gas: fuels.gas.name,
      nuclear: fuels.nuclear.name,
      block: `A ${block} to stack`,
      energy: 'Energy',
      star: 'Stars',
    }),
    free: 'nothing, and no action',
    byWeather: 'weather',
  },

  captions: {
    energy: (energy: number) => `${energy} energy`,
    stars: (stars: number) => counted(stars, 'star'),
    blocks: (blocks: number, { block }: Vocabulary) => `Stack ${counted(blocks, block)}`,
    weather: (weather: number) => `Weather ${weather}`,
    inHand: 'In hand',
    built: 'Built',
    paid: 'Discard',
    safe: 'Safe',
    risky: 'Risky',
    fallen: 'Too late',
    aiming: 'Aim',
    lowering: 'Hold',
    released: 'Let go',
    crooked: 'Stands',
    missed: 'Collapse',
    falling: 'Collapse',
  },
};

export type Words = typeof english;
export const carbonRulesText = translated(english, { 'zh-TW': chinese });
