// What the readers of sheets say about bad input. The names of columns are never translated.

import { listed } from '../../language/grammar';
import { translated } from '../../language/translated';
import { sheetFaults as chinese } from './sheet-faults.zh-TW';

const english = {
  row: (row: number) => `row ${row}`,
  cell: (row: number, column: string) => `row ${row}, column ${column}`,
  named: (place: string, column: string) => `${place} (${column})`,
  inWorksheet: (name: string, place: string) => `worksheet ${name}, ${place}`,

  notText: 'the file is not text in UTF-8; save it as "CSV UTF-8" or as .xlsx',
  strayQuote: 'a double quote is out of place; put the cell in quotes, and double those inside it',
  notWorkbook:
    'the file is damaged, has a password, or is not an .xlsx workbook; save it again as .xlsx or CSV',
  unpacksTooLarge: (megabytes: number) =>
    `the workbook unpacks to more than the ${megabytes} MB limit`,
  tooManyWorksheets: (most: number) => `the workbook has more than the limit of ${most} worksheets`,
  tooManyRows: (most: number) => `the sheet goes on beyond the limit of ${most} rows`,
  tooManyColumns: (most: number) => `the sheet goes on beyond the limit of ${most} columns`,

  noHeader: (columns: readonly string[]) => `no row names the columns, such as ${listed(columns)}`,
  noColumn: (name: string) => `the header has no column "${name}"`,
  columnTwice: (name: string) => `the column "${name}" is given twice`,
  noRows: 'there is nothing below the header',

  plainNumber: 'a plain number, such as 3',
  misspelt: (typed: string, meant: string) => `${typed} is unknown; did you mean "${meant}"?`,
  disagrees: (found: string, earlier: string) => `is ${found}, but a row above has ${earlier}`,
  date: 'has been turned into a date; format the cell as text, and type it again',
  formulaError: (error: string) => `holds the error ${error}`,
  noResult: 'holds a formula without its result; open the file in a spreadsheet, and save it',
};

export type Words = typeof english;
export const sheetFaults = translated(english, { 'zh-TW': chinese });
