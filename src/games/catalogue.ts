import { BOT_LEVELS, type BotLevel } from './bot';
import type { Game } from './game';

/** What can be known of a game without loading it. */
export interface CatalogueEntry {
  readonly fewestSeats: number;
  readonly mostSeats: number;
  readonly bots: readonly BotLevel[];
  /** The shape of its tower's blocks, or `null` if it has no tower. */
  readonly shape: 'hex' | 'cube' | null;
  /** Any move may be answered out of turn, which standing orders can do for a player. */
  readonly responses?: true;
  load(): Promise<Game>;
}

export const CATALOGUE = {
  'power-failure': {
    fewestSeats: 2,
    mostSeats: 4,
    bots: BOT_LEVELS,
    shape: 'hex',
    load: async (): Promise<Game> => (await import('./power-failure/game')).powerFailure,
  },
  'power-on': {
    fewestSeats: 2,
    mostSeats: 4,
    bots: BOT_LEVELS,
    shape: 'cube',
    load: async (): Promise<Game> => (await import('./power-on/game')).powerOn,
  },
  'reactor-99': {
    fewestSeats: 2,
    mostSeats: 6,
    bots: ['random', 'novice', 'regular', 'expert'],
    shape: null,
    load: async (): Promise<Game> => (await import('./reactor-99/game')).reactor99,
  },
  'power-grid': {
    fewestSeats: 2,
    mostSeats: 6,
    bots: ['random', 'novice', 'regular', 'expert'],
    shape: null,
    load: async (): Promise<Game> => (await import('./power-grid/game')).powerGrid,
  },
  'power-play': {
    fewestSeats: 2,
    mostSeats: 4,
    bots: ['random', 'novice', 'regular', 'expert'],
    shape: null,
    responses: true,
    load: async (): Promise<Game> => (await import('./power-play/game')).powerPlay,
  },
} as const satisfies Record<string, CatalogueEntry>;

export type GameId = keyof typeof CATALOGUE;

export const GAME_IDS = Object.keys(CATALOGUE) as GameId[];

export const TOWER_GAME_IDS = GAME_IDS.filter((id) => CATALOGUE[id].shape !== null);

/** `random` is a yardstick for the other bots and no rival, so only commands and links seat it. */
export type OfferedBot = Exclude<BotLevel, 'random'>;

export function offeredBots({ bots }: CatalogueEntry): OfferedBot[] {
  return bots.filter((level) => level !== 'random');
}

/** The level on offer that is nearest to this one in strength. */
export function nearestBot(entry: CatalogueEntry, level: BotLevel): OfferedBot {
  const distance = (other: BotLevel) =>
    Math.abs(BOT_LEVELS.indexOf(other) - BOT_LEVELS.indexOf(level));
  return offeredBots(entry).toSorted((a, b) => distance(a) - distance(b))[0]!;
}
