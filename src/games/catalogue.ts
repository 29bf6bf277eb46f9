// One of the two lists of games. The other is ui/games/boxes.ts.

import { BOT_LEVELS, type BotLevel } from './bot';
import type { CatalogueEntry } from './entry';
import { entry as lastOneStanding } from './last-one-standing/entry';
import { entry as powerFailure } from './power-failure/entry';
import { entry as powerGrid } from './power-grid/entry';
import { entry as powerOn } from './power-on/entry';
import { entry as powerPlay } from './power-play/entry';
import { entry as reactor99 } from './reactor-99/entry';

/** In the order of the shelf. */
export const CATALOGUE = {
  'power-failure': powerFailure,
  'power-on': powerOn,
  'last-one-standing': lastOneStanding,
  'reactor-99': reactor99,
  'power-grid': powerGrid,
  'power-play': powerPlay,
} as const;

export type GameId = keyof typeof CATALOGUE;

export const GAME_IDS = Object.keys(CATALOGUE) as GameId[];

/** The card games on a tower, which lead the shelf. A game of pure stacking is not among them. */
export const TOWER_GAME_IDS = GAME_IDS.filter((id) => CATALOGUE[id].fileKind === 'deck');

/** Whether any game with these blocks has a rule for a bumped table. */
export function hasBumps(shape: CatalogueEntry['shape']): boolean {
  return Object.values(CATALOGUE).some((entry) => entry.shape === shape && entry.tableBumps);
}

/** The keys of a game's own set-up choices, that of its file included. */
export function choiceKeysOf({ choices = {}, fileKind }: CatalogueEntry): string[] {
  return [...(fileKind ? [fileKind] : []), ...Object.keys(choices)];
}

/** No more of a game than its bots need, or a new match with these choices. */
export function loadToPlay(id: GameId, choices: Readonly<Record<string, unknown>> = {}) {
  const { fileKind, load, loadWithoutFile = load } = CATALOGUE[id];
  return fileKind && choices[fileKind] !== undefined ? load() : loadWithoutFile();
}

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

/** A style is the same rival in every game that has it. */
export function rivalName(style: string): string | undefined {
  return Object.values(CATALOGUE).find(({ rivals }) => rivals?.[style])?.rivals![style];
}
