// Decks' sheets, written and read as the commands do it.

import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { readerFor } from '../../src/files/file-reader';
import { csvOf } from '../../src/files/sheets/sheet-file';
import { builtInDeck, checkDeck } from '../decks';

export const readDeck = (content, name = 'box.csv') =>
  readerFor(name, 'deck').read(Buffer.from(content), (file) => checkDeck(file));

export const DECK = await builtInDeck('power-on');
export const CSV = await csvOf('power-on', DECK);

/** No cell of a built-in deck needs quotes. */
export const CELLS = CSV.trim()
  .split('\n')
  .map((line) => line.split(','));

export const csv = (cells, separator = ',') => cells.map((row) => row.join(separator)).join('\n');

/** The cells, with new values in the row of this card or city. */
export function edited(cardOrName, values) {
  const row = CELLS.findIndex(([card, name]) => [card, name].includes(cardOrName));
  return CELLS.with(
    row,
    CELLS[0].map((column, index) => values[column] ?? CELLS[row][index]),
  );
}

/** The workbook, with a change to the XML of its first worksheet. */
export function withXml(workbook, change) {
  const parts = unzipSync(workbook);
  const path = 'xl/worksheets/sheet1.xml';
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) }, { level: 1 });
}
