import type { OfferedBot } from '../../../../games/catalogue';
import type { Pair } from '../../../../lab/games/compare';
import type { TowerKind } from '../../../../lab/games/series';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { TriedSetUp } from '../../../../storage/lab-work';
import { isolated } from '../../../kit/isolated';
import { groupSeats, letter } from '../wording';
import { gameLab as chinese } from './game-lab.zh-TW';

function seating(seats: TriedSetUp['seats']): string {
  const groups = groupSeats(seats).map(({ seat, count, ownHand }) => {
    const { player, person, hand, help, headStart } = seat;
    const who = person ? isolated(person.name) : counted(count, player);
    const extras = [
      ...(ownHand ? [`${hand} hand`] : []),
      ...(help === 'none' ? [] : [`${help} help`]),
      ...(headStart > 0 ? [`${counted(headStart, 'plant')} ahead`] : []),
    ];
    return extras.length > 0 ? `${who} (${extras.join(', ')})` : who;
  });
  return listed(groups);
}

const english = {
  letter,
  key: (side: number, title: string) => `${letter(side)}: ${title}`,
  from: (games: number) => `From ${counted(games, 'game')} of each`,
  results: 'Results',
  start: 'Compare',
  progress: (played: number, planned: number) => `${played} of ${planned} games`,
  standing: {
    idle: () => 'See what a deck, a tower or some help does to whole games.',
    running: () => '',
    done: (played: number) => `Done: ${played} games.`,
    cancelled: (played: number, planned: number) => `Stopped after ${played} of ${planned} games.`,
    failed: (played: number, planned: number) => `Stopped after ${played} of ${planned} games.`,
  },
  stale: 'Out of date: the set-ups have changed.',
  steps: [
    'Choose two set-ups. If they differ in one thing only, you will know what made the difference.',
    'Bots play whole games of each, and the charts fill in as they go.',
    'Read what differs, and what may only be chance.',
  ],

  setUp: {
    label: 'The two set-ups',
    title: (side: number) => `Set-up ${letter(side)}`,
    players: 'Players',
    seats: 'Seats',
    seat: (place: number) => `Seat ${place + 1}`,
    seating,
    bot: 'Plays like',
    bots: {
      novice: 'Novice',
      learner: 'Learner',
      casual: 'Casual',
      regular: 'Regular',
      expert: 'Expert (slow)',
    } satisfies Record<OfferedBot, string>,
    hand: 'Stacks like',
    help: 'Handicap',
    headStart: 'Head start',
    plants: (plants: number) => (plants === 0 ? 'None' : counted(plants, 'green plant')),
    copy: 'Make B the same as A',
    method: 'Method',
    methodGist: (games: number, tower: TowerKind) =>
      `${games} games each, ${tower === 'odds' ? 'on the odds' : 'in the physics'}`,
    games: 'Games of each',
    tower: 'Falls come from',
    towers: { odds: 'The odds', physics: 'The physics' } satisfies Record<TowerKind, string>,
    seed: (side: number) => `Seed of ${letter(side)}`,
    deckCalled: (name: string) => `deck “${name}”`,
    length: { quick: 'quick game', full: 'full game' },
    traits: (traits: readonly string[]) => traits.join(' · '),
  },

  charts: {
    bars: {
      length: { title: 'Length', about: 'All players’ turns together' },
      collapses: { title: 'Collapses', about: 'In a game, and what the tower fell for' },
      firstSeat: {
        title: 'The first seat’s edge',
        about: 'Points over a fair share of the wins, for whoever starts',
      },
      seats: {
        title: 'Who wins',
        about: 'Points over a fair share of the wins. Lots are drawn for who starts',
      },
      stalemates: { title: 'Stalemates', about: 'Games that end with nobody getting anywhere' },
      energy: { title: 'Energy', about: 'Each source’s share of all that was made' },
      use: { title: 'Cards used', about: 'Times a game that each is built, burnt or played' },
      edge: {
        title: 'Cards and winning',
        about:
          'Points over a fair share of the wins, for whoever uses it. A card for catching up scores low, however good it is',
      },
    },
    rows: {
      turns: 'Turns a game',
      collapses: 'All collapses',
      'first-seat': 'First to play',
      stalemates: 'Share of games',
    },
    spreads: {
      turns: { title: 'Games, by their number of turns' },
      collapses: { title: 'Games, by their number of collapses' },
    },
    describeSpread: (title: string, ranges: Pair<Pair<number>>) =>
      `${title}. ${ranges.map(([least, most], side) => `${letter(side)}: from ${least} to ${most}.`).join(' ')}`,
    verdicts: { differs: 'differs', leans: 'may be chance' },
    missing: '–',
    interval: (low: string, high: string) => `(${low} to ${high})`,
    intervals: { name: 'Show intervals', about: 'Where each figure lies, with 95% confidence.' },
    bots: 'These are bots’ games, and people may play otherwise.',
  },
};

export type Words = typeof english;
export const gameLabText = translated(english, { 'zh-TW': chinese });
