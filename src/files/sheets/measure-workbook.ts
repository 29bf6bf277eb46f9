// Holds a workbook to its limits before it is read. The reader unpacks all that it is given, and
// makes room for every cell up to the furthest, so a tiny file could fill the memory.

import { strFromU8, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { parseCellRef } from 'hucre/xlsx';
import { Parser } from 'saxen';
import { faults } from '../../input/faults';
import { InputError } from '../../input/input-error';
import { placeOfCell } from '../../input/sheet';
import { sheetFaults } from '../../input/words/sheet-faults';
import {
  MEGABYTE,
  MOST_COLUMNS,
  MOST_ROWS,
  MOST_UNPACKED_MEGABYTES,
  MOST_WORKSHEETS,
} from './limits';

/** So many bytes unpack to at most about a megabyte, which is how far a limit can be overshot. */
const STEP_BYTES = 1024;

function checkUnpacked(bytes: number): void {
  if (bytes > MOST_UNPACKED_MEGABYTES * MEGABYTE) {
    throw new InputError(sheetFaults.unpacksTooLarge(MOST_UNPACKED_MEGABYTES));
  }
}

/** The parts of a zip by name. Their bytes are counted as they come, whatever sizes it states. */
function unpack(zip: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let total = 0;
  const stream = new Unzip((file) => {
    const pieces: Uint8Array[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      checkUnpacked((total += piece.length));
      pieces.push(piece);
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += STEP_BYTES) {
    stream.push(zip.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= zip.length);
  }
  return parts;
}

function joined(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((bytes, { length }) => bytes + length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Only a cell that holds something counts, as people format whole rows and columns. */
function checkExtent(xml: string): void {
  let [worksheets, row, column] = [0, -1, -1];
  const refuse = (cause: string) => {
    throw new InputError(faults.at(placeOfCell(row, column), cause));
  };
  const parser = new Parser();
  parser.on('openTag', (name, attributes) => {
    // A row or a cell without a reference, `r`, follows the one before it.
    switch (name.slice(name.indexOf(':') + 1)) {
      case 'sheet':
        if (++worksheets <= MOST_WORKSHEETS) break;
        throw new InputError(sheetFaults.tooManyWorksheets(MOST_WORKSHEETS));
      case 'row':
        [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
        break;
      case 'c': {
        const { r } = attributes();
        ({ row, col: column } = r ? parseCellRef(r) : { row, col: column + 1 });
        break;
      }
      case 'v':
      case 'f':
      case 'is':
        if (row >= MOST_ROWS) refuse(sheetFaults.tooManyRows(MOST_ROWS));
        if (column >= MOST_COLUMNS) refuse(sheetFaults.tooManyColumns(MOST_COLUMNS));
    }
  });
  parser.parse(xml);
}

/** A damaged file may also throw whatever the libraries make of it. */
export function measureWorkbook(zip: Uint8Array): void {
  const parts = unpack(zip);
  // The reader goes by the zip's table of contents, so that must tell the truth.
  unzipSync(zip, {
    filter({ name, originalSize }) {
      checkUnpacked(originalSize);
      const part = joined(parts.get(name) ?? []);
      if (!parts.delete(name) || part.length !== originalSize) {
        throw new InputError(sheetFaults.notWorkbook);
      }
      if (/(worksheets\/[^/]+|workbook)\.xml$/i.test(name)) checkExtent(strFromU8(part));
      return false;
    },
  });
}
