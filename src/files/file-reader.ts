// Chooses how a person's file is read: as JSON, or as a sheet that stands for it.

import { SHEET_KIND } from './game-file';
import { checkFileSize, readJsonFile } from './json-text';
import { checkSheetSize } from './sheets/limits';

interface Reader {
  /** Refuses a file that is too large, so that it need not be read to its end. */
  checkSize(bytes: number): void;
  read<T>(bytes: Uint8Array, check: (value: unknown) => T | Promise<T>): Promise<T>;
}

export const JSON_READER: Reader = { checkSize: checkFileSize, read: readJsonFile };

/** The kinds that we cannot read are here too, so that their owner is told how to save them. */
const WORKBOOK = /\.(xls[xmb]?|ods|numbers)$/i;
const SEPARATED = /\.[ct]sv$/i;
/** Excel saves a sheet with tabs as .txt, Notepad saves JSON so, and a pipe has no ending. */
const EITHER = /(\.txt|(^|[\\/])[^.]*)$/i;

const isZip = ([first, second, third]: Uint8Array) =>
  first === 0x50 && second === 0x4b && third === 3;
const hasBrace = (bytes: Uint8Array) => bytes.includes('{'.charCodeAt(0));

/** For a file of this name, which should be of this kind. */
export function readerFor(name: string, kind: string): Reader {
  if (kind !== SHEET_KIND) return JSON_READER;
  const namedAsSheet = WORKBOOK.test(name) || SEPARATED.test(name);
  if (!namedAsSheet && !EITHER.test(name)) return JSON_READER;
  return {
    checkSize: namedAsSheet ? checkSheetSize : checkFileSize,
    async read(bytes, check) {
      const isWorkbook = WORKBOOK.test(name) || isZip(bytes);
      if (!namedAsSheet && !isWorkbook && hasBrace(bytes)) return readJsonFile(bytes, check);
      const { readSheet } = await import('./sheets/sheet-file');
      return check(await readSheet(bytes, isWorkbook ? 'xlsx' : 'csv'));
    },
  };
}
