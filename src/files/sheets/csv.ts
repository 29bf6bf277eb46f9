import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
// This build needs nothing of Node's, so the page and the command line share it.
import { CsvError, parse } from 'csv-parse/browser/esm/sync';
import { formatCsvValue } from 'hucre/csv';
import { faults } from '../../input/faults';
import { InputError } from '../../input/input-error';
import {
  findHeader,
  placeOfCell,
  type Column,
  type Sheet,
  type Worksheet,
} from '../../input/sheet';
import { untypedCell } from '../../input/sheet-text';
import { sheetFaults } from '../../input/words/sheet-faults';
import { MOST_ROWS } from './limits';

const SEPARATORS = [',', ';', '\t'];
const LINE_ENDS = ['\r\n', '\n', '\r'];
/** Excel takes this line for an instruction, and numbers the rows from the next. */
const SEPARATOR_HINT = /^sep=.\r?\n/i;

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(sheetFaults.notText);
  }
}

function parseCells(text: string, delimiter: string): string[][] {
  // A spreadsheet also saves the empty rows that were only formatted, and they are not counted.
  const lastFilled = text.search(new RegExp(`[^\\s${delimiter}][\\s${delimiter}]*$`));
  try {
    return parse(text.slice(0, lastFilled + 1), {
      delimiter,
      record_delimiter: LINE_ENDS,
      relax_column_count: true,
      trim: true,
      to: MOST_ROWS + 1,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const place = placeOfCell(Number(error.records), Number(error.index));
    throw new InputError(faults.at(place, sheetFaults.strayQuote));
  }
}

/** The separator is the one that parts some line into these columns' names. With none, no sheet. */
export function readCsv(bytes: Uint8Array, columns: readonly Column[]): Worksheet[] {
  const text = decode(bytes).replace(SEPARATOR_HINT, '');
  // Without its byte order mark, UTF-16 passes for UTF-8 with a zero beside each letter.
  if (text.slice(0, 2).includes('\0')) throw new InputError(sheetFaults.notText);
  const lines = text.split(/[\r\n]+/, MOST_ROWS);
  const partedBy = (separator: string) => lines.map((line) => line.split(separator));
  const separator = SEPARATORS.find((each) => findHeader(partedBy(each), columns) >= 0);
  if (!separator) return [];
  const cells = parseCells(text, separator);
  if (cells.length > MOST_ROWS) throw new InputError(sheetFaults.tooManyRows(MOST_ROWS));
  return [{ cells }];
}

function field(value: string | number | undefined): string {
  if (typeof value !== 'string') return formatCsvValue(value ?? null);
  // A spreadsheet may part a line at any of the separators.
  const mayBeParted = SEPARATORS.some((separator) => value.includes(separator));
  return formatCsvValue(untypedCell(value), { quoteStyle: mayBeParted ? 'all' : 'required' });
}

export function writeCsv({ columns, rows }: Sheet): string {
  const names = columns.map(({ name }) => name);
  const lines = [names, ...rows.map((row) => names.map((name) => row[name]))];
  return lines.map((values) => `${values.map(field).join(',')}\n`).join('');
}
