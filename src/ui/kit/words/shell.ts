import type { GameId } from '../../../games/catalogue';
import { translated } from '../../../language/translated';
import type { Player } from '../../../match/setup';
import type { PresetName } from '../../../physics/presets';
import { shell as chinese } from './shell.zh-TW';

const english = {
  product: 'Carbon Tower',
  tagline: 'Tabletop games of energy, on a tower that really falls.',
  close: 'Close',

  games: {
    'power-failure': {
      title: 'Power Failure',
      blurb:
        'Build power plants and light up cities. Every puff of smoke is one more block on a tower that you all share, and you stack it by hand.',
      credit:
        'An unofficial edition of Power Failure by Tao-Tao Chen, Yen-Lin Chen, Yu-Xuan Su and An-Qi Zheng (Artana, 2021). The printed card list is not published, so the mix of plants and fuel, the cities, the weather values and the events other than Energy Saving Rewards are our own design, as is all the art.',
    },
    'power-on': {
      title: 'Power On!',
      blurb:
        'Power an island, on a tower of cubes. Plants are free to build, but coal stacks four at a time, and whoever topples the tower misses a turn.',
      credit:
        'An unofficial edition of Power On! (2018), which came from a design contest of Taiwan’s Bureau of Energy. Its card list is not published, so the mix of plants and resources, the events, the cities, the weather values and the output of coal are our own design, as is all the art.',
    },
    'reactor-99': {
      title: 'Reactor 99',
      blurb:
        'A woodland crew runs a reactor that must never pass 99. Play a card, raise the meter, and leave the next creature no room.',
      credit:
        'An unofficial edition of a variant of the traditional card game Ninety-Nine, whose rulebook names no title or author. The cards are that rulebook’s. The name, the wording and all the art are our own.',
    },
    'power-grid': {
      title: 'Power Grid',
      blurb:
        'Bid for power plants, buy their fuel before the price climbs, and wire up a country. The table does the sums.',
      credit:
        'An unofficial edition of Power Grid by Friedemann Friese (2F-Spiele and Rio Grande Games, 2004). The rules and the plants’ figures are the original edition’s. The map, the wording and all the art are our own.',
    },
    'power-play': {
      title: 'Power Play',
      blurb:
        'The last tower has fallen. Lead a faction, and send in agents, quests and dirty tricks to rule the ruins of the grid.',
      credit:
        'An unofficial edition of the rules of Fallout: Power Play (Resurrectionist Games and Modiphius, 2026). Its rulebook lists no cards, so the setting, the factions, the locations, every card, the wording and all the art are our own.',
    },
  } satisfies Record<GameId, { title: string; blurb: string; credit: string }>,

  shelf: {
    label: 'Games',
    players: (fewest: number, most: number) => `${fewest}–${most} players`,
    minutes: (minutes: number) => `About ${minutes} min`,
    newGame: 'New game',
    newGameOf: (title: string) => `New game of ${title}`,
    learn: 'Learn to play',
    learnOf: (title: string) => `Learn to play ${title}`,
    learnAgain: 'Learn again',
    learnAgainOf: (title: string) => `Learn again how to play ${title}`,
    rules: 'Rules',
    rulesOf: (title: string) => `Rules of ${title}`,
    continue: 'Continue',
    credits: 'Credits',
  },

  players: {
    human: 'Person',
    random: 'Random bot',
    novice: 'Novice bot',
    learner: 'Learner bot',
    casual: 'Casual bot',
    regular: 'Regular bot',
    expert: 'Expert bot',
  } satisfies Record<Player, string>,

  names: {
    you: 'You',
    numbered: (name: string, seat: number) => `${name} (${seat + 1})`,
    person: (seat: number) => `Player ${seat + 1}`,
    bot: (seat: number) =>
      ['Joule', 'Watt', 'Volt', 'Ohm', 'Hertz', 'Curie'][seat] ?? `Bot ${seat + 1}`,
  },

  presets: {
    gentle: { name: 'Gentle', about: 'A steady hand, for small children.' },
    easier: { name: 'Easier', about: 'Tall towers and few collapses.' },
    standard: { name: 'Standard', about: 'Towers tend to fall when 10 to 15 high.' },
    harder: { name: 'Harder', about: 'A shaky hand: nothing is safe.' },
    'all-upright': { name: 'All upright', about: 'Every block must stand on its side.' },
  } satisfies Record<PresetName, { name: string; about: string }>,

  loading: 'Setting the table…',

  problems: {
    link: 'This link cannot start a game',
    daily: 'The daily challenge cannot be opened',
    save: 'This saved game cannot be opened',
    file: 'This file cannot be opened',
    table: 'The game could not be started',
    crash: 'Something went wrong',
    missing: 'It is not on this device. It may have been deleted, or saved in another browser.',
    reload: 'Try again',
    toShelf: 'Back to the shelf',
  },
};

export type Words = typeof english;
export const shellText = translated(english, { 'zh-TW': chinese });
