import type { Cause, Figure } from '../../../../lab/games/figures';
import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { FORMATS, letter } from '../wording';
import { findings as chinese } from './findings.zh-TW';

type ByTopic<T> = Record<Figure['topic'], T>;

/** `side` has `more` of a figure, and the other has `less`. */
interface Gap {
  readonly side: number;
  readonly more: string;
  readonly less: string;
  readonly subject: string;
}

const greater =
  (claim: (subject: string) => string, unit: string) =>
  ({ side, more, less, subject }: Gap) =>
    `${claim(subject)} in ${letter(side)}: ${more}${unit}, against ${less}.`;

const A_GAME = ' times a game';
const POINTS = ' points on a fair share of the wins';

const names: ByTopic<(subject: string) => string> = {
  turns: () => 'Turns a game',
  collapses: () => 'Collapses a game',
  'first-seat': () => 'The first seat’s edge',
  seat: (seat) => `the wins of ${seat.toLowerCase()}`,
  stalemates: () => 'stalemates',
  cause: (cause) => `collapses from ${cause.toLowerCase()}`,
  energy: (source) => `energy from ${source.toLowerCase()}`,
  'card-use': (card) => `the use of ${card}`,
  'card-edge': (card) => `winning with ${card}`,
};

const english = {
  differs: 'What differs',
  doubtful: 'What may be chance',
  formats: FORMATS,
  causes: {
    activate: 'Running plants',
    build: 'Building',
    take: 'Taking a card',
    event: 'Events',
    bump: 'Table bumps',
  } satisfies Record<Cause, string>,
  eventEnergy: 'Events',
  names,
  greater: {
    turns: greater(() => 'Games last longer', ' turns'),
    collapses: greater(() => 'The tower falls more often', A_GAME),
    'first-seat': greater(() => 'Going first is worth more', POINTS),
    seat: greater((seat) => `${seat} does better`, POINTS),
    stalemates: greater(() => 'More games end in a stalemate', ''),
    cause: greater((cause) => `More collapses come from ${cause.toLowerCase()}`, ' a game'),
    energy: greater((source) => `More of the energy comes from ${source.toLowerCase()}`, ''),
    'card-use': greater((card) => `${card} is used more`, A_GAME),
    'card-edge': greater((card) => `Those who use ${card} do better`, POINTS),
  } satisfies ByTopic<unknown>,
  more: (count: number) => `The charts mark ${counted(count, 'more difference')}.`,
  onlyIn: (side: number, card: string, uses: string) =>
    `Only ${letter(side)} has ${card}, which is used ${uses} times a game.`,
  nothing:
    'No figure differs by more than chance could explain. A small difference would take more games to show.',
  tooFew: (games: number) =>
    `Any of it, so far. Nothing is judged on fewer than ${games} games of each, or a tenth of the run.`,
  mayBeChance: (name: string, first: string, second: string) =>
    `${name}: ${first} in A, and ${second} in B. Chance could explain that.`,
  leaning(named: readonly string[], all: number, tested: number, expected: number) {
    const rest = all > named.length ? [`${all - named.length} more`] : [];
    return `There is a hint of a gap in ${listed([...named, ...rest])}. But of ${tested} figures, about ${expected} would show such a hint by luck. More games would tell.`;
  },
};

export type Words = typeof english;
export const findingsText = translated(english, { 'zh-TW': chinese });
