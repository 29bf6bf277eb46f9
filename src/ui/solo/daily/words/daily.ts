import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Shape } from '../../../../physics/block';
import type { Daily, Day } from '../../../../solo/daily';
import type { TwistId } from '../../../../solo/daily-twists';
import { daily as chinese } from './daily.zh-TW';

function dateAs(options: Intl.DateTimeFormatOptions) {
  const format = new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  return (day: Day) => format.format(Date.parse(day));
}

const inFull = dateAs({ dateStyle: 'full' });

const english = {
  title: 'Dailies',
  day: (day: Day, isToday: boolean) => (isToday ? `Today: ${inFull(day)}` : inFull(day)),
  streak: (days: number) =>
    days === 0 ? 'Finish today’s game to start a streak' : `Streak: ${counted(days, 'day')}`,
  notYet: (day: Day) => `${inFull(day)} has not come yet, so here is today.`,
  notADay: 'The link’s “daily” is not a date such as 2026-03-09, so here is today.',
  borrowsHelp: (name: string) =>
    `Dailies take the help with stacking that ${name} has, and are marked “with help”. To play without it, give someone else the first seat under New game.`,

  twists: {
    'no-coal': { name: 'No coal', about: 'Every coal plant stays in the box.' },
    'soft-table': { name: 'Soft table', about: 'A tall tower wobbles, and a lean gets worse.' },
    'head-start': { name: 'Head start', about: 'Your rival begins with a city of 3 stars.' },
    'green-start': { name: 'Green start', about: 'You both begin with a solar and a wind plant.' },
    smog: { name: 'Smog', about: 'Every turn begins by adding one to the tower.' },
    'no-nuclear': { name: 'No nuclear', about: 'Nuclear plants and their fuel stay in the box.' },
    'tall-tower': { name: 'Tall order', about: 'The first tower is already 10 high.' },
    'coal-rush': { name: 'Coal rush', about: 'You both begin with a coal plant.' },
    'no-news': { name: 'No news', about: 'Every event stays in the box.' },
    'high-wind': { name: 'High wind', about: 'Every hand sways more, even on a low tower.' },
    'hot-waste': { name: 'Hot waste', about: 'Running a nuclear plant adds two to the tower.' },
  } satisfies Record<TwistId, { name: string; about: string }>,
  plain: 'This game was begun before the days had twists, and stays as it was dealt.',
  against: (rival: string) => `Against ${rival}`,
  tower: {
    name: (blocks: number, shape: Shape) =>
      `Stack ${counted(blocks, shape === 'hex' ? 'block' : 'cube')}`,
    about:
      'Everyone has the same tower and the same sway. A fall ends it, and only your first try counts.',
    verdict: (stacked: number, of: number) =>
      stacked === of ? `All ${of} are standing!` : `It fell after ${stacked} of ${of}`,
    notRecorded: 'This result could not be kept: storage is full or blocked.',
    practice: 'This was practice, with another sway. It does not count.',
  },

  play: { game: 'Play', tower: 'Take your one try' },
  carryOn: 'Carry on',
  seeEnding: 'See the ending',
  again: { game: 'Play a new deal', tower: 'Practise' },

  par: (par: number) => `Par ${par}`,
  againstPar(kind: Daily['kind'], par: number, score: number | undefined) {
    const target = kind === 'game' ? counted(par, 'star') : `${par} stacked`;
    if (score === undefined) return `Par is ${target}, set by a bot in your seat.`;
    if (score === par) return `Par is ${target}, and you matched it.`;
    const gap = Math.abs(score - par);
    return `Par is ${target}. You ${score > par ? 'beat it by' : 'fell short by'} ${gap}.`;
  },
  noPar: { working: 'A bot is playing for the par…', failed: 'The par could not be worked out.' },
  late: 'Played on a later day',
  copy: {
    waiting: 'Copy result',
    copied: 'Copied',
    byHand: 'This page cannot reach the clipboard. Copy your result from here:',
  },

  calendar: {
    title: 'Calendar',
    about: 'Any earlier day can be played. Only a game begun on its own day adds to the streak.',
    earlier: 'Earlier month',
    later: 'Later month',
    /** From 0 for Sunday. */
    firstWeekday: 1,
    month: dateAs({ month: 'long', year: 'numeric' }),
    weekday: dateAs({ weekday: 'short' }),
    day: (day: Day, results: readonly string[]) => [inFull(day), ...results].join('. '),
  },
};

export type Words = typeof english;
export const dailyText = translated(english, { 'zh-TW': chinese });
