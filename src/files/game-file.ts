// Finds the game whose format a deck or a map is in.

import * as v from 'valibot';
import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue';
import type { FileKind } from '../games/entry';
import type { FileFormat } from '../games/game';
import { faults } from '../input/faults';
import { InputError } from '../input/input-error';
import { checked, isRecord, oneOf } from '../input/schema';

export const FILE_KINDS = [...new Set(GAME_IDS.flatMap((id) => CATALOGUE[id].fileKind ?? []))];

/** The kind of file that can also be a spreadsheet. Its games have a `sheet`. */
export const SHEET_KIND: FileKind = 'deck';

export const gamesWith = (kind: FileKind) =>
  GAME_IDS.filter((id) => CATALOGUE[id].fileKind === kind);

export async function loadFormat(game: GameId, kind: FileKind): Promise<FileFormat> {
  const { fileKind, load } = CATALOGUE[game];
  if (fileKind !== kind) throw new InputError(faults.choice.notOffered(game, kind));
  return (await load()).file!;
}

/** That of the game which the file names or, if it names none, of the first with such files. */
export function formatOf(file: unknown, kind: FileKind): Promise<FileFormat> {
  const games = gamesWith(kind);
  const named = isRecord(file) ? file.game : undefined;
  return loadFormat(checked(v.optional(oneOf(games)), named, 'game') ?? games[0]!, kind);
}
