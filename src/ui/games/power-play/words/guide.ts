import { translated } from '../../../../language/translated';
import { POINTS_TO_WIN } from '../../../../rules/power-play/round';
import { playGuide as chinese } from './guide.zh-TW';

/** What the coach says in Power Play's guided round. */
const english = {
  goal: {
    title: 'Rule the ruins',
    text: `Each round, every location pays 1 point to whoever has the most influence there. Your Linemen start with 1 on this track. ${POINTS_TO_WIN} points win.`,
  },
  keep: {
    title: 'Your first hand',
    text: 'You may swap it once, but this is a good one. Keep it. To read any card closely, press and hold it.',
  },
  deploy: {
    title: 'Deploy an agent',
    text: 'The number in its corner is its power. Pick this agent, then an open slot, and confirm. That is your turn.',
  },
  outlook: {
    title: 'Power wins influence',
    text: 'When the round ends, the most power here gains 1 influence. The crown shows who would score the point.',
  },
  attack: {
    title: 'Attack',
    text: 'Play a stronger agent from your hand onto an enemy, to kill it and take its slot. You see the result before you confirm.',
  },
  quest: {
    title: 'Start a quest',
    text: 'A quest has no power, but pays a reward if its goal is met when the round ends. Put this one beside your strongest agent.',
  },
  powerPlay: {
    title: 'Make a Power Play',
    text: 'This one is for your own turn. It takes no action, so your turn goes on. Pick it, and confirm.',
  },
  respond: {
    title: 'Respond',
    text: 'That card has not taken effect yet, and you hold a Power Play that answers it. You may respond out of turn, even after passing.',
  },
  pass: {
    title: 'Pass',
    text: 'Play on if you like, or pass and keep your cards. Your deck is never reshuffled, so make it last. The round ends when all have passed.',
  },
  roundEnd: {
    encounter: {
      title: 'The round ends',
      text: 'Five steps follow. First the wilds have their say, with an event or a creature.',
    },
    effects: {
      title: 'Quests pay',
      text: 'Next, each quest whose goal is met pays its reward, and leaves its slot.',
    },
    influence: {
      title: 'Influence and points',
      text: 'Now, at each location, the most power gains 1 influence. Then the most influence scores 1 point.',
    },
    degradation: {
      title: 'Hold what you have won',
      text: 'Wherever you have no agent you lose 1 influence, but never your last.',
    },
    victor: {
      title: 'On to the next round',
      text: `Nobody has ${POINTS_TO_WIN} points yet. Agents and influence stay, hands are refilled, and whoever has the most points begins.`,
    },
  },
  abilities: {
    title: 'Abilities',
    text: 'In place of a card, you may use your faction’s rule, or a location where you have influence. By a house rule, each works once a round.',
  },
  rule: {
    title: 'Use an ability',
    text: 'In place of a card, you may use a location where you have influence, or your faction’s rule. Yours takes back a finished quest: try it.',
  },
  watch: {
    title: 'Your rival’s move',
    text: 'You take one action each, in turn, until both of you have passed. An agent marked “Free play” takes no action, so it comes extra.',
  },
  decide: {
    title: 'A choice for you',
    text: 'A card needs your answer. The line by your hand says what it asks.',
  },
  farewell:
    'That is a whole round. Each of the four factions plays differently, and the rules show all their cards.',
};

export type Words = typeof english;
export const playGuideText = translated(english, { 'zh-TW': chinese });
