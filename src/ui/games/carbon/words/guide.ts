import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { ActionCard } from '../../../../rules/carbon/cards';
import type { Terms } from '../../../../rules/carbon/terms';
import { cardText } from './cards';
import { carbonGuide as chinese } from './guide.zh-TW';
import type { Vocabulary } from './vocabulary';

const penaltyOf = ({ culpritMissesTurn }: Terms) =>
  culpritMissesTurn
    ? 'Topple the tower, and your turn ends with no energy. You miss your next turn too, and everyone else discards a card.'
    : 'Topple the tower, and your turn ends with no energy. Everyone discards a card, and a new tower begins.';

/** What the coach says in the guides to the tower games. */
const english = {
  goal: {
    title: 'Light up the cities',
    text: 'Make the energy that a city demands, all in one turn, and its stars are yours. The most stars win the game.',
  },
  take: {
    title: 'Take a card',
    text: 'A turn is three actions. For the first, choose the coal plant in the supply, then press “Take card”.',
  },
  build: ({ buildBlocks }: Terms, { block }: Vocabulary) => ({
    title: 'Build the plant',
    text:
      buildBlocks > 0
        ? `Choose the coal plant in your hand, and build it. Building gives off carbon: ${counted(buildBlocks, block)} on the tower.`
        : 'Choose the coal plant in your hand, and build it. That takes an action and nothing else, and it is yours for good.',
  }),
  run: ({ plants: { coal } }: Terms, { block }: Vocabulary) => ({
    title: 'Run the plant',
    text: `Choose the coal plant that you built. Running it burns any card from your hand and makes ${coal.energy} energy, but you must stack ${counted(coal.blocks, block)}.`,
  }),
  runAgain: {
    title: 'Make energy for a city',
    text: 'Energy is not kept from turn to turn. Run your coal plant again, and claim a city after your third action.',
  },
  claim: (energy: number) => ({
    title: 'Win a city',
    text: `Your actions are over, and you made ${energy} energy. The best that it can power is chosen for you: press “End turn” to win it.`,
  }),
  rival: {
    title: 'Your rival’s turn',
    text: 'You share the supply, the cities and the tower. The higher and more crooked you leave it, the riskier it is for the next player.',
  },
  green: {
    build: {
      title: 'Go green',
      text: 'Build the green plant in your hand. Wind, solar and hydro make a little energy every turn, with no action and no fuel.',
    },
    about: {
      title: 'Green plants',
      text: 'Once built, wind, solar and hydro plants make a little energy every turn, with no action and no fuel.',
    },
  },
  weather: (weather: number) => ({
    title: 'Watch the weather',
    text: `The number on the back of the deck is the weather. Each wind or solar plant now makes ${weather} energy. It changes as cards are drawn.`,
  }),
  event: {
    play: {
      title: 'Play an event',
      text: 'An event does what it says, once, for one action. Choose the one in your hand to read it, then play it.',
    },
    about: {
      title: 'Events',
      text: 'An event card does what it says, once, for one action. Choose any card to read it in full.',
    },
  },
  fuel: ({ handLimit, fullHand }: Terms, { block }: Vocabulary) => ({
    title: 'Cards are fuel',
    text: fullHand
      ? `Gas and nuclear are cleaner than coal, and run best on their own fuel cards. Don’t hoard: with ${fullHand.from} or more in hand, taking a card costs a ${block}.`
      : `Gas and nuclear are cleaner than coal, and run best on their own resource cards. Your hand holds ${handLimit} cards at most.`,
  }),
  topple: {
    run: {
      title: 'Now make a mess',
      text: 'Run your coal plant again. Before you confirm, you see the risk of a collapse. It is tiny on this gentle tower, so just this once we have made the table wobbly.',
    },
    stack: ({ block }: Vocabulary) => ({
      title: 'Bring it down',
      text: `Stack this ${block} on top, and watch: this wobbly table will not bear much more. Real games have a firmer one.`,
    }),
  },
  penalty: (terms: Terms) => ({ title: 'When the tower falls', text: penaltyOf(terms) }),
  fallen: (terms: Terms) => ({ title: 'That is a collapse', text: penaltyOf(terms) }),
  rivalFell: ({ culpritMissesTurn }: Terms) => ({
    title: 'Your rival toppled it',
    text: culpritMissesTurn
      ? 'Their turn ends with no energy, and they miss the next. Everyone else discards a card, and that means you.'
      : 'Their turn ends with no energy. Everyone discards a card, and that means you too.',
  }),
  discard: {
    title: 'Pay for the collapse',
    text: 'Choose a card in your hand that you can spare, then press “Discard”.',
  },

  stack: {
    first: ({ block }: Vocabulary) => ({
      title: `Stack a ${block}`,
      text: 'Point, drag or use the arrow keys to aim at the middle. Hold to lower (the big button, the mouse or Space), and let go as it lands.',
    }),
    second: ({ block }: Vocabulary) => ({
      title: 'Time the sway',
      text: `Your hand sways, more as the tower grows. Start down when the dot on the dial is in the green, and the ${block} lands in the calm.`,
    }),
    mend: (assisted: boolean, { block }: Vocabulary) => ({
      title: 'Mend the tower',
      text: `A ring marks the weakest joint, and an arrow any lean. ${assisted ? 'Choose “Steady”' : 'Aim at the green spot'}: a ${block} there steadies the tower, and makes your next one safer.`,
    }),
    trap: (assisted: boolean) => ({
      title: 'Set a trap',
      text: `Your rival is next. ${assisted ? 'Choose “Nasty”' : 'Aim well off the green spot'} to leave a worse tower. This gentle one forgives it, but on a real one their risk rises, and so does yours.`,
    }),
    assisted: ({ block }: Vocabulary) => ({
      title: 'A steady hand stacks for you',
      text: `It places each ${block} on the real tower, so it can still topple it. Any seat can have this help in a real game.`,
    }),
  },

  fetch: (card: ActionCard, words: Vocabulary) => ({
    title: `Take ${cardText.inSentence(card, words)}`,
    text: 'You need it for the next step. Choose it in the supply, then press “Take card”.',
  }),
  spare: {
    title: 'Take any card',
    text: 'Every action must be used, and a card is never wasted: any card can help to pay for running a plant.',
  },
  stuck: {
    title: 'Make any move',
    text: 'You cannot take a card just now. Play one or run a plant: “Hint” shows a good move.',
  },

  farewells: {
    'power-failure':
      'When the row of cities cannot be refilled, everyone else has one last turn, and the most stars win. “Hint” and “How to play” are always at hand.',
    'power-on':
      'The game ends as soon as the row of cities cannot be refilled, and the most stars win. “Hint” and “How to play” are always at hand.',
  },
};

export type Words = typeof english;
export const carbonGuideText = translated(english, { 'zh-TW': chinese });
