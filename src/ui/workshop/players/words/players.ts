import type { Estimate } from '../../../../lab/statistics';
import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { BLOCKS_IN_BOX } from '../../../../physics/units';
import { isolated } from '../../../kit/isolated';
import type { NamedSeat } from '../../../kit/seats';
import { players as chinese } from './players.zh-TW';

const collapses = (count: number) => counted(count, 'collapse');

const english = {
  players: 'Players',
  hands: {
    title: 'How steady are they?',
    label: ({ name, isYou }: NamedSeat) => (isYou ? 'Your hand' : `${name}’s hand`),
    answers: {
      learnt: (blocks: number) => `As played (${counted(blocks, 'block')})`,
      novice: () => 'A beginner’s',
      regular: () => 'Practised',
      expert: () => 'Very steady',
      measured: () => 'As measured in practice',
    },
    measure: 'Not sure? Measure a hand',
  },

  advice: {
    title: 'Our recommendation',
    harder: (preset: string) => `${isolated(preset)}, with more sway and a softer table.`,
    gentler: (preset: string) => `${isolated(preset)}, with less sway and a firmer table.`,
    height: (blocks: number) =>
      blocks >= BLOCKS_IN_BOX
        ? 'Your towers may well take every block.'
        : `Your towers should reach about ${blocks} blocks.`,
    until: (help: string) => `(until now, ${help.toLowerCase()})`,
    play: (game: string) => `Play ${game}`,
    remembered: 'Playing keeps this help for later games too.',
  },

  tune: {
    title: 'Tune for this table',
    about: 'Bots with your hands play whole games, until the tower falls as often as you like.',
    target: (count: number) => `${collapses(count)} a game`,
    fewer: 'Fewer collapses',
    more: 'More collapses',
    adjust: 'What to change',
    adjustable: { tower: 'Change the tower', help: 'Change the help' },
    start: 'Tune',
    searching: (games: number) => `Searching: ${counted(games, 'game')} played`,
    checking: (games: number, of: number) => `Checking the answer: ${games} of ${of} fresh games`,
    stopped: 'Tuning was stopped, and nothing has changed.',
    presetName: (count: number) => `Tuned to ${collapses(count)}`,
    outcomes: {
      reached: () => 'Found it.',
      'out-of-reach': (target: number) => `A target of ${target} is out of reach.`,
      missed: (target: number) => `This misses the target of ${target}.`,
    },
    checked: (mean: number, games: number) =>
      `What is shown above gave ${mean.toFixed(1)} collapses a game, over ${games} fresh games.`,
    outOfReach: {
      tower: {
        tooFew: 'The sway and the table go no further. Try less help.',
        tooMany: 'The sway and the table are as gentle as they go. Try more help.',
      },
      help: {
        tooFew: 'That is with no help at all. Change the tower instead.',
        tooMany: 'That is with all the help there is. Change the tower instead.',
      },
    },
    missed: {
      tower: 'Chance may have misled the search, so tune again.',
      help: 'Help comes in steps, and this was the nearest. Changing the tower is finer.',
    },
  },

  details: {
    title: 'Details',
    gist: (deck: string | null, quick: boolean) =>
      [deck && isolated(deck), quick && 'quick game'].filter(Boolean).join(', '),
    preset: 'Start from',
    anyPreset: 'Our choice',
    standIn: 'People play',
    standIns: { regular: 'Carefully', casual: 'Rashly' },
    evenOut: {
      name: 'Even out the hands',
      about: 'Recommend help, in place of what each person has now.',
    },
    height: 'Likely height',
    interval: ({ low, high }: Estimate) =>
      `With 95% confidence, the mean is ${Math.max(0, low).toFixed(1)} to ${high.toFixed(1)} collapses a game.`,
    method:
      'All of this comes from simulated hands, and a bot plays each person’s cards, so take it as a guide. Rash players topple the tower far more often.',
    undo: 'Undo the tuning',
    towerLab: 'Open in the Tower Lab',
    gameLab: 'Compare in the Game Lab',
  },
};

export type Words = typeof english;
export const playersText = translated(english, { 'zh-TW': chinese });
