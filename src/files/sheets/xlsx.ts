import type { CellValue, DataValidation, Sheet as StoredSheet, WriteSheet } from 'hucre';
import { rangeRef, readXlsx as readWorkbook, writeXlsx as writeWorkbook } from 'hucre/xlsx';
import { InputError } from '../../input/input-error';
import type { Cell, Sheet, Worksheet } from '../../input/sheet';
import { textCell } from '../../input/sheet-text';
import { sheetFaults } from '../../input/words/sheet-faults';
import { MOST_COLUMNS, MOST_ROWS } from './limits';
import { measureWorkbook } from './measure-workbook';

/** A spreadsheet shows no more, so a formula's 2.9999999999999996 is the 3 that its author saw. */
const SHOWN_DIGITS = 15;

function cellOf(value: CellValue, isFormula: boolean): Cell {
  if (value === null) return isFormula ? { unusable: sheetFaults.noResult } : '';
  if (value instanceof Date) return { unusable: sheetFaults.date };
  return String(typeof value === 'number' ? Number(value.toPrecision(SHOWN_DIGITS)) : value);
}

function cellsOf({ rows, cells }: StoredSheet): Cell[][] {
  return rows.map((values, row) =>
    values.map((value, column) =>
      cellOf(value, cells?.get(`${row},${column}`)?.formula !== undefined),
    ),
  );
}

/** The worksheets that are not hidden. A formula gives its stored result, and is never run. */
export async function readXlsx(bytes: Uint8Array): Promise<Worksheet[]> {
  try {
    measureWorkbook(bytes);
    const { sheets } = await readWorkbook(bytes, {
      sheets: ({ hidden, veryHidden }) => !hidden && !veryHidden,
      range: rangeRef(0, 0, MOST_ROWS - 1, MOST_COLUMNS - 1),
    });
    return sheets.map((sheet) => ({
      ...(sheets.length > 1 && { name: sheet.name }),
      cells: cellsOf(sheet),
    }));
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(sheetFaults.notWorkbook);
  }
}

const AS_TEXT = '@';
const HEADING = { font: { name: 'Calibri', size: 11, bold: true } };
/** A number at the right of its cell would seem to stand under the next heading. */
const FROM_THE_LEFT = { alignment: { horizontal: 'left' } } as const;
/** In characters. */
const MARGIN = 2;
const FREE_TEXT_WIDTH = 24;

function valueOf(value: string | number | undefined): CellValue {
  if (typeof value !== 'string') return value ?? null;
  // In a workbook `_x0041_` stands for "A", and the library does not escape text of that form.
  return textCell(value).replaceAll(/_(?=x[\dA-Fa-f]{4})/g, '_x005F_') || null;
}

/** A column of known words offers them in a list. */
function listsOf({ columns }: Sheet): DataValidation[] {
  return columns.flatMap(({ choices }, column) =>
    choices
      ? {
          type: 'list',
          values: [...choices],
          allowBlank: true,
          range: rangeRef(1, column, MOST_ROWS - 1, column),
        }
      : [],
  );
}

function mainWorksheet(sheet: Sheet): WriteSheet {
  const { columns, rows } = sheet;
  return {
    name: sheet.name,
    columns: columns.map(({ name, choices = [], freeText }) => {
      const texts = [name, ...choices, ...rows.map((row) => `${row[name] ?? ''}`)];
      const width = MARGIN + Math.max(...texts.map(({ length }) => length));
      return freeText
        ? { width: FREE_TEXT_WIDTH, numFmt: AS_TEXT }
        : { width, style: FROM_THE_LEFT };
    }),
    rows: [
      columns.map(({ name }) => name),
      ...rows.map((row) => columns.map(({ name }) => valueOf(row[name]))),
    ],
    cells: new Map(
      columns.map(({ name }, column) => [`0,${column}`, { value: name, style: HEADING }]),
    ),
    freezePane: { rows: 1, columns: 2 },
    dataValidations: listsOf(sheet),
  };
}

export function writeXlsx(sheet: Sheet): Promise<Uint8Array> {
  const help: WriteSheet = {
    name: 'help',
    columns: [{ autoWidth: true, style: HEADING }, { autoWidth: true }],
    rows: sheet.help.map((row) => [...row]),
  };
  return writeWorkbook({ sheets: [mainWorksheet(sheet), help] });
}
