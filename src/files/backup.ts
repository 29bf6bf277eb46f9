// One file with all that a browser keeps. It carries each entry as it was stored, with a checksum.
// So damage to the file is found, and an entry that was damaged before spoils none of the others.

import * as v from 'valibot';
import { faults } from '../input/faults';
import { faultAt, quote } from '../input/input-error';
import {
  checked,
  checkHeading,
  fields,
  isRecord,
  listOfItems,
  textUpTo,
  wholeNumberIn,
} from '../input/schema';
import { checksumOf } from './checksum';
import { LARGEST_FILE_BYTES } from './json-text';

const BACKUP_VERSION = 2;

/** In the order of the file. The saves come last, as they alone could fill it. */
export const BACKUP_LISTS = [
  'choices',
  'results',
  'standings',
  'bests',
  'presets',
  'decks',
  'maps',
  'saves',
] as const;
export type BackupList = (typeof BACKUP_LISTS)[number];

export interface BackupEntry {
  readonly id: string;
  readonly value: unknown;
}

export interface Backup extends Readonly<Record<BackupList, readonly BackupEntry[]>> {
  /** As `Date.toISOString` gives it. */
  readonly madeAt: string;
}

const LONGEST_ID = 1000;
/** With the file around it, an entry stays within the depth that every reader takes. */
const DEEPEST_ENTRY = 28;
/** For the heading and the brackets. */
const FRAME_BYTES = 300;

const ENTRIES = listOfItems(
  fields({ id: textUpTo(LONGEST_ID), checksum: textUpTo(LONGEST_ID), value: v.unknown() }),
  0,
  Number.MAX_SAFE_INTEGER,
);

const BACKUP = fields({
  kind: v.literal('backup'),
  version: wholeNumberIn(1, BACKUP_VERSION),
  madeAt: v.pipe(
    textUpTo(LONGEST_ID),
    v.isoTimestamp(({ input }) => faults.value.mustBe(quote(new Date(0)), quote(input))),
  ),
  ...v.entriesFromList(BACKUP_LISTS, ENTRIES),
});

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)));
}

/** Of the entry's JSON with its keys sorted, so the file's layout plays no part. */
function checksumOfEntry({ id, value }: BackupEntry): string {
  return checksumOf(JSON.stringify([id, value], withSortedKeys));
}

function isNoDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isNoDeeperThan(depth - 1, part));
}

/** `null` if the file cannot hold it. A browser's storage takes values that JSON does not. */
function lineOf({ id, value: stored }: BackupEntry): string | null {
  try {
    const value: unknown = JSON.parse(JSON.stringify(stored));
    if (!v.is(textUpTo(LONGEST_ID), id) || !isNoDeeperThan(DEEPEST_ENTRY, value)) return null;
    return `\n${JSON.stringify({ id, checksum: checksumOfEntry({ id, value }), value })}`;
  } catch {
    return null;
  }
}

/** The file, with an entry on each line, and the count of entries that it had to leave out. */
export function writeBackup(
  backup: Backup,
  mostBytes = LARGEST_FILE_BYTES,
): { text: string; leftOut: number } {
  const encoder = new TextEncoder();
  let room = mostBytes - FRAME_BYTES;
  let leftOut = 0;
  const lists = BACKUP_LISTS.map((list) => {
    const lines = [];
    for (const entry of backup[list]) {
      const line = lineOf(entry);
      const bytes = line === null ? Infinity : encoder.encode(`${line},`).length;
      if (bytes > room) {
        leftOut++;
      } else {
        room -= bytes;
        lines.push(line);
      }
    }
    return `"${list}": [${lines.join(',')}\n]`;
  });
  const heading = `"kind": "backup", "version": ${BACKUP_VERSION}, "madeAt": "${backup.madeAt}"`;
  return { text: `{\n${[heading, ...lists].join(',\n')}\n}\n`, leftOut };
}

function checkEntries(list: BackupList, entries: v.InferOutput<typeof ENTRIES>): BackupEntry[] {
  const ids = new Set<string>();
  return entries.map(({ checksum, ...entry }, index) => {
    if (checksum !== checksumOfEntry(entry))
      throw faultAt(`${list}[${index}]`, faults.backup.changed);
    if (ids.has(entry.id)) throw faultAt(`${list}[${index}].id`, faults.backup.idTwice);
    ids.add(entry.id);
    return entry;
  });
}

export function checkBackup(value: unknown): Backup {
  checkHeading(value, 'backup', BACKUP_VERSION);
  // Version 1 is from before there were people. Its handicaps are upgraded as they are restored.
  const isFirstVersion = isRecord(value) && value.version === 1;
  const file = checked(BACKUP, isFirstVersion ? { standings: [], ...value } : value);
  const lists = BACKUP_LISTS.map((list) => [list, checkEntries(list, file[list])]);
  return { madeAt: file.madeAt, ...Object.fromEntries(lists) };
}

/** How much it holds of each kind. People, handicaps and finished guides are kept among the choices. */
export function contentsOf(backup: Backup) {
  const { saves, results, standings, bests, presets, decks, maps, choices } = backup;
  const choice = (name: string) => choices.find(({ id }) => id === name)?.value;
  const count = (list: unknown) => (Array.isArray(list) ? list.length : 0);
  const [guides, household, handicaps] = ['guides', 'people', 'handicaps'].map(choice);
  return {
    saves: saves.length,
    results: results.length,
    bests: bests.length,
    presets: presets.length,
    decks: decks.length,
    maps: maps.length,
    people: count(isRecord(household) && household.people),
    standings: standings.length,
    handicaps: count(handicaps),
    guides: count(isRecord(guides) && guides.games),
    choices: choices.length,
  };
}
