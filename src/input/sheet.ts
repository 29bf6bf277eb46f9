// A sheet as rows of named cells, whichever file it came from and however it is laid out.

import { faults } from './faults';
import { InputError, quote } from './input-error';
import { meantBy } from './misspelling';
import { textOfCell } from './sheet-text';
import { sheetFaults as text } from './words/sheet-faults';

/** What a cell shows, or why it cannot be used. That matters only in a column that is read. */
export type Cell = string | { readonly unusable: string };

export interface Worksheet {
  /** Only where a file has several. */
  readonly name?: string;
  readonly cells: readonly (readonly Cell[])[];
}

export interface Column {
  readonly name: string;
  readonly about: string;
  readonly required?: boolean;
  /** It holds whatever people type. */
  readonly freeText?: boolean;
  /** The words that it may hold. */
  readonly choices?: readonly string[];
}

/** A sheet to be written. A row's values go by the names of their columns. */
export interface Sheet {
  readonly name: string;
  readonly columns: readonly Column[];
  readonly rows: readonly Readonly<Record<string, string | number | undefined>>[];
  /** What each column and each word means, for a file that has room for a second worksheet. */
  readonly help: readonly (readonly string[])[];
}

/** A row with this many of the columns' names is the header, and not a title or a note. */
const NAMES_IN_A_HEADER = 3;
const LETTERS = 26;

/** Letter case, width, spaces and punctuation make no difference to a word that we know. */
const plain = (word: string) =>
  word
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

function columnLetters(index: number): string {
  const last = String.fromCharCode('A'.charCodeAt(0) + (index % LETTERS));
  return index < LETTERS ? last : columnLetters(Math.floor(index / LETTERS) - 1) + last;
}

/** As a spreadsheet shows it, from a row and a column that are counted from 0. */
export const placeOfCell = (row: number, column: number) =>
  text.cell(row + 1, columnLetters(column));

const NUMBER = /^'?[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i;
/** One thousand in some countries, and one in others. */
const AMBIGUOUS = /[.,]\d{3}$/;
const YES = ['yes', 'y', 'true', 'x', '1', '是'];
const NO = ['no', 'n', 'false', '0', '', '否'];

/** One row of a worksheet. Each reader throws an `InputError` that names the cell. */
export class SheetRow {
  readonly #worksheet: Worksheet;
  readonly #index: number;
  readonly #columns: ReadonlyMap<string, number>;

  constructor(worksheet: Worksheet, index: number, columns: ReadonlyMap<string, number>) {
    this.#worksheet = worksheet;
    this.#index = index;
    this.#columns = columns;
  }

  #cell(column: string): Cell {
    return this.#worksheet.cells[this.#index]![this.#columns.get(column) ?? -1] ?? '';
  }

  fault(column: string, cause: string): InputError {
    const at = this.#columns.get(column);
    const place = at === undefined ? text.row(this.#index + 1) : placeOfCell(this.#index, at);
    return faultIn(this.#worksheet, text.named(place, column), cause);
  }

  has(column: string): boolean {
    const cell = this.#cell(column);
    return typeof cell !== 'string' || cell.trim() !== '';
  }

  text(column: string): string {
    const cell = this.#cell(column);
    const read = typeof cell === 'string' ? textOfCell(cell) : cell;
    if (typeof read !== 'string') throw this.fault(column, read.unusable);
    return read;
  }

  /** `undefined` if the cell is empty. */
  number(column: string): number | undefined {
    const typed = this.text(column);
    if (typed === '') return undefined;
    const digits = typed.normalize('NFKC');
    if (!NUMBER.test(digits) || AMBIGUOUS.test(digits)) {
      throw this.fault(column, faults.value.mustBe(text.plainNumber, quote(typed)));
    }
    return Number(digits.replace("'", '').replace(',', '.'));
  }

  /** `undefined` if the cell is empty. */
  choice<T extends string>(column: string, choices: readonly T[]): T | undefined {
    const typed = this.text(column);
    if (typed === '') return undefined;
    const choice = choices.find((each) => plain(each) === plain(typed));
    if (choice) return choice;
    const meant = meantBy(typed, choices, 2);
    throw this.fault(
      column,
      meant ? text.misspelt(quote(typed), meant) : faults.choice.unknown(quote(typed), choices),
    );
  }

  yesOrNo(column: string): boolean {
    const typed = this.text(column);
    const word = typed.normalize('NFKC').toLowerCase();
    if (YES.includes(word) || NO.includes(word)) return YES.includes(word);
    throw this.fault(column, faults.choice.unknown(quote(typed), ['yes', 'no']));
  }
}

function faultIn({ name }: Worksheet, place: string, cause: string): InputError {
  const whole = name === undefined ? place : text.inWorksheet(quote(name), place);
  return new InputError(faults.at(whole, cause));
}

const headingsOf = (cells: readonly Cell[]) =>
  cells.map((cell) => (cell && typeof cell === 'string' ? plain(cell) : ''));

/** The index of the header among these rows, or -1. */
export function findHeader(cells: Worksheet['cells'], columns: readonly Column[]): number {
  const known = new Set(columns.map(({ name }) => plain(name)));
  return cells.findIndex(
    (row) => new Set(headingsOf(row).filter((each) => known.has(each))).size >= NAMES_IN_A_HEADER,
  );
}

/** Where each column stands. Any other heading is over somebody's notes. */
function readHeader(worksheet: Worksheet, row: number, columns: readonly Column[]) {
  const cells = worksheet.cells[row]!;
  const headings = headingsOf(cells);
  const known = columns.map(({ name }) => plain(name));
  const places = new Map<string, number>();
  for (const { name, required } of columns) {
    const key = plain(name);
    const [first, last] = [headings.indexOf(key), headings.lastIndexOf(key)];
    if (first !== last) throw faultIn(worksheet, placeOfCell(row, last), text.columnTwice(name));
    if (first >= 0) {
      places.set(name, first);
      continue;
    }
    // Taken for notes, a misspelt column would lose its figures without a word.
    const slip = headings.findIndex((each) => !known.includes(each) && meantBy(each, [key], 2));
    if (slip >= 0) {
      throw faultIn(worksheet, placeOfCell(row, slip), text.misspelt(quote(cells[slip]), name));
    }
    if (required) throw faultIn(worksheet, text.row(row + 1), text.noColumn(name));
  }
  return places;
}

/** The rows below the header of the first worksheet that has one, but for those that are empty. */
export function rowsUnderHeader(worksheets: readonly Worksheet[], columns: readonly Column[]) {
  for (const worksheet of worksheets) {
    const header = findHeader(worksheet.cells, columns);
    if (header < 0) continue;
    const places = readHeader(worksheet, header, columns);
    const rows = worksheet.cells
      .map((_, index) => new SheetRow(worksheet, index, places))
      .filter((row, index) => index > header && columns.some(({ name }) => row.has(name)));
    if (rows.length === 0) throw faultIn(worksheet, text.row(header + 1), text.noRows);
    return rows;
  }
  throw new InputError(
    text.noHeader(columns.filter((each) => each.required).map(({ name }) => name)),
  );
}

/** A value of the whole sheet. It may stand in any of the rows, so that they can be sorted. */
export function sharedValue<T extends string>(
  rows: readonly SheetRow[],
  column: string,
  read: (row: SheetRow) => T | undefined,
): T | undefined {
  const filled = rows.filter((row) => row.has(column));
  const value = filled[0] && read(filled[0]);
  const odd = filled.find((row) => read(row) !== value);
  if (odd) throw odd.fault(column, text.disagrees(quote(read(odd)), quote(value)));
  return value;
}
