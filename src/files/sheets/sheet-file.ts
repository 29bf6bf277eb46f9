// A deck as a spreadsheet. The libraries for each type of file load only when one is met.

import { CATALOGUE, type GameId } from '../../games/catalogue';
import type { Named } from '../../games/game';
import { faults } from '../../input/faults';
import { InputError } from '../../input/input-error';
import { rowsUnderHeader, sharedValue } from '../../input/sheet';
import { gamesWith, SHEET_KIND } from '../game-file';
import { checkSheetSize } from './limits';

const sheetFormatOf = async (game: GameId) => (await CATALOGUE[game].load()).sheet!();

/** The JSON of the file that holds the same as this sheet, checked for the game that it names. */
export async function readSheet(bytes: Uint8Array, type: 'csv' | 'xlsx'): Promise<unknown> {
  checkSheetSize(bytes.length);
  if (bytes.length === 0) throw new InputError(faults.text.empty);
  const games = gamesWith(SHEET_KIND);
  const { columns } = await sheetFormatOf(games[0]!);
  const worksheets =
    type === 'xlsx'
      ? await (await import('./xlsx')).readXlsx(bytes)
      : (await import('./csv')).readCsv(bytes, columns);
  const rows = rowsUnderHeader(worksheets, columns);
  const game = sharedValue(rows, 'game', (row) => row.choice('game', games));
  if (!game)
    throw rows[0]!.fault(
      'game',
      faults.value.mustBe(faults.value.oneOf(games), faults.value.nothing),
    );
  return (await sheetFormatOf(game)).read(rows);
}

export async function csvOf(game: GameId, content: Named): Promise<string> {
  const [format, { writeCsv }] = await Promise.all([sheetFormatOf(game), import('./csv')]);
  return writeCsv(format.write(content));
}

export async function xlsxOf(game: GameId, content: Named): Promise<Uint8Array> {
  const [format, { writeXlsx }] = await Promise.all([sheetFormatOf(game), import('./xlsx')]);
  return writeXlsx(format.write(content));
}
