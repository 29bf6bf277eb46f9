import { getMany, keys, set } from 'idb-keyval';
import * as v from 'valibot';
import type { Backup, BackupEntry } from '../../files/backup';
import { database, readItem, replaceItem } from '../browser-storage';
import { HOUSEHOLD } from '../people/household';
import { upgradeOldItems } from '../people/old-items';
import { finishPendingWrites } from '../saves/saved-games';
import { isSame } from './compare-saves';
import {
  BACKED_UP_DATABASES,
  BACKED_UP_ITEMS,
  DATABASE_RULES,
  ITEM_RULES,
  type BackedUpDatabase,
  type BackedUpItem,
  type DatabaseRule,
} from './merge-rules';

/** How many entries a restore added, brought up to date, and kept beside another version. */
type Restored = Record<'added' | 'updated' | 'keptBoth', number>;

/** A second version of `id` is stored as `id~2`. */
const originOf = (id: string) => id.split('~')[0]!;

function freeId(id: string, taken: ReadonlySet<string>): string {
  let copy = 2;
  while (taken.has(`${originOf(id)}~${copy}`)) copy++;
  return `${originOf(id)}~${copy}`;
}

/** A database's rule, with the plain way for all that it leaves unsaid. */
function ruleOf(name: BackedUpDatabase): Required<DatabaseRule> {
  return {
    write: ({ id, value }) => set(id, value, database(name)).then(() => true),
    asSecondVersion: (value) => value,
    isHeld: () => Promise.resolve(false),
    ...DATABASE_RULES[name],
  };
}

async function restoreDatabase(
  name: BackedUpDatabase,
  backup: Backup,
  tally: Restored,
): Promise<void> {
  const { compare, write, asSecondVersion, isHeld } = ruleOf(name);
  const entries = backup[name];
  const idsHere = await keys<string>(database(name));
  const taken = new Set(idsHere);
  // An entry is compared only with what was here before, as the backup's own are all wanted.
  const unchanged = new Set(idsHere.filter((id) => typeof id === 'string'));
  const reserved = new Set([...idsHere, ...entries.map(({ id }) => id)]);

  for (const { id, value } of entries) {
    const versionIds = [...unchanged].filter((other) => originOf(other) === originOf(id));
    const versions = await getMany<unknown>(versionIds, database(name));
    const comparisons = await Promise.all(versions.map(async (here) => compare(here, value)));
    if (comparisons.includes('known')) continue;

    const older = comparisons.indexOf('newer');
    const olderId = versionIds[older];
    const update = olderId === id ? value : asSecondVersion(value);
    const free = !taken.has(id) && !(await isHeld(id, backup));
    if (olderId && (await write({ id: olderId, value: update }, versions[older]))) {
      unchanged.delete(olderId);
      tally.updated++;
    } else if (free && (await write({ id, value }))) {
      tally.added++;
    } else {
      const second = { id: freeId(id, reserved), value: asSecondVersion(value) };
      reserved.add(second.id);
      await write(second);
      tally.keptBoth++;
    }
  }
}

function restoreItem(name: BackedUpItem, restored: unknown, tally: Restored): void {
  if (restored === undefined) return;
  const here = readItem(name);
  const merged = here === undefined ? restored : ITEM_RULES[name](here, restored);
  if (isSame(here, merged)) return;
  if (!replaceItem(name, merged)) throw new Error(`localStorage refused ${name}.`);
  tally[here === undefined ? 'added' : 'updated']++;
}

function restoreChoices(choices: readonly BackupEntry[], tally: Restored): void {
  const read = (name: string) => choices.find(({ id }) => id === name)?.value;
  for (const name of BACKED_UP_ITEMS) restoreItem(name, read(name), tally);

  const known = v.parse(v.fallback(HOUSEHOLD, v.parse(HOUSEHOLD, {})), readItem('people'));
  const { household, seating } = upgradeOldItems(read, known);
  if (household !== known) restoreItem('people', household, tally);
  if (seating) restoreItem('seating', seating, tally);
}

/** Merges a backup into this browser. If storage refuses part of it, a second try finishes the rest. */
export async function restoreBackup(backup: Backup): Promise<Restored> {
  const tally = { added: 0, updated: 0, keptBoth: 0 };
  await finishPendingWrites();
  try {
    // The saves go last, so that storage which they fill has taken all the small things.
    for (const name of BACKED_UP_DATABASES.toReversed()) await restoreDatabase(name, backup, tally);
  } finally {
    // Either kind of storage may work while the other refuses.
    restoreChoices(backup.choices, tally);
  }
  return tally;
}
