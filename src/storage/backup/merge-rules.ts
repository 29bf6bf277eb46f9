// How each thing that a browser keeps is merged with a backup's. `null` leaves it out of a backup.

import { get } from 'idb-keyval';
import * as v from 'valibot';
import type { Backup, BackupEntry } from '../../files/backup';
import { GAME_IDS, type GameId } from '../../games/catalogue';
import { isRecord } from '../../input/schema';
import {
  database,
  DATABASE_NAMES,
  ITEM_NAMES,
  type DatabaseName,
  type ItemName,
} from '../browser-storage';
import { bestOfBoth, CHALLENGE_MEDALS } from '../challenge-medals';
import { DECK_DRAFTS, mergeDeckDrafts } from '../deck-drafts';
import { LAB_WORK, mergeLabWork } from '../lab-work';
import { HOUSEHOLD, mergeHouseholds } from '../people/household';
import { endedAt } from '../people/table-results';
import { changedAt } from '../persisted-store';
import { heightOf } from '../personal-bests';
import { summaryOf } from '../saves/save-summaries';
import { stampOf, writeSave } from '../saves/saved-games';
import { compareSaves, isSame, type Comparison } from './compare-saves';

export interface DatabaseRule {
  readonly compare: (here: unknown, restored: unknown) => Comparison | Promise<Comparison>;
  /** In place of a plain write. Answers false if the entry has changed since it was `replaced`. */
  readonly write?: (entry: BackupEntry, replaced?: unknown) => Promise<boolean>;
  /** What changes in a value that is stored under another id than its own. */
  readonly asSecondVersion?: (value: unknown) => unknown;
  /** Whether an id that no entry has must be left free. */
  readonly isHeld?: (id: string, backup: Backup) => Promise<boolean>;
}

/** These carry no time of change, so neither of two versions may replace the other. */
const keepBoth: DatabaseRule = {
  compare: (here, restored) => (isSame(here, restored) ? 'known' : 'different'),
};

const keepTaller: DatabaseRule = {
  compare: (here, restored) =>
    (heightOf(restored) ?? 0) > (heightOf(here) ?? 0) ? 'newer' : 'known',
};

/** A game that was finished on two devices counts once, as it first ended. */
const keepEarlier: DatabaseRule = {
  compare: (here, restored) => (endedAt(restored) < endedAt(here) ? 'newer' : 'known'),
};

const keepFurthest: DatabaseRule = {
  compare: compareSaves,
  write: ({ id, value }, replaced) =>
    writeSave(id, value, (stamp) => replaced !== undefined && stamp === stampOf(replaced)),
  // The backup brings the result of a finished game, which its second version must not add again.
  asSecondVersion: (value) => (isRecord(value) ? { ...value, endedHere: false } : value),
};

/** This browser has its own unfinished version of the game, whose result will need the id. */
async function goesOnHere(id: string, { saves }: Backup): Promise<boolean> {
  const here = await get<unknown>(id, database('saves'));
  if (summaryOf(here)?.finished !== false) return false;
  const restored = saves.find((save) => save.id === id);
  return !restored || (await compareSaves(here, restored.value)) !== 'newer';
}

export const DATABASE_RULES = {
  saves: keepFurthest,
  // They are copied from the saves.
  summaries: null,
  results: { ...keepBoth, isHeld: goesOnHere },
  standings: keepEarlier,
  bests: keepTaller,
  presets: keepBoth,
  decks: keepBoth,
  maps: keepBoth,
} satisfies Record<DatabaseName, DatabaseRule | null>;

/** Gives what is to be stored, where both this browser and the backup have the item. */
type Merge = (here: unknown, restored: unknown) => unknown;

const keepLater: Merge = (here, restored) =>
  changedAt(restored) > changedAt(here) ? restored : here;

/** Merges two items that fit the schema. One that does not fit gives way. */
function mergeAs<Item>(
  schema: v.GenericSchema<unknown, Item>,
  merge: (here: Item, restored: Item) => Item,
): Merge {
  return (here, restored) => {
    const [ours, theirs] = [v.safeParse(schema, here), v.safeParse(schema, restored)];
    if (!theirs.success || isSame(here, restored)) return here;
    if (!ours.success) return restored;
    const merged = merge(ours.output, theirs.output);
    return isSame(merged, ours.output) ? here : merged;
  };
}

const allGuides = mergeAs(v.object({ games: v.array(v.string()) }), (here, restored) => ({
  games: [...new Set([...here.games, ...restored.games])],
}));

const SET_UP_RULES = Object.fromEntries(
  GAME_IDS.map((game) => [`set-up:${game}`, keepLater]),
) as Record<`set-up:${GameId}`, Merge>;

export const ITEM_RULES = {
  settings: keepLater,
  language: keepLater,
  guides: allGuides,
  challenges: mergeAs(CHALLENGE_MEDALS, (here, restored) => ({
    medals: bestOfBoth(here.medals, restored.medals),
  })),
  people: mergeAs(HOUSEHOLD, mergeHouseholds),
  seating: keepLater,
  'lab-work': mergeAs(LAB_WORK, mergeLabWork),
  'deck-drafts': mergeAs(DECK_DRAFTS, mergeDeckDrafts),
  // These speak of this browser alone.
  'last-backup': null,
  pace: null,
  // Whoever had the file could play in these seats. A private link moves one.
  rooms: null,
  ...SET_UP_RULES,
} satisfies Record<ItemName, Merge | null>;

type WithRule<Rules> = {
  [Name in keyof Rules]: Rules[Name] extends null ? never : Name;
}[keyof Rules];
export type BackedUpDatabase = WithRule<typeof DATABASE_RULES>;
export type BackedUpItem = WithRule<typeof ITEM_RULES>;

export const BACKED_UP_DATABASES = DATABASE_NAMES.filter(
  (name): name is BackedUpDatabase => DATABASE_RULES[name] !== null,
);
export const BACKED_UP_ITEMS = ITEM_NAMES.filter(
  (name): name is BackedUpItem => ITEM_RULES[name] !== null,
);
