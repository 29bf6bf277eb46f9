import { translated } from '../../../language/translated';
import { ownFiles as chinese } from './own-files.zh-TW';

const KINDS = {
  save: 'a saved game',
  preset: 'a preset',
  deck: 'a deck for this game',
  map: 'a map',
  backup: 'a backup',
};

export type ImportKind = keyof typeof KINDS;

const english = {
  notA: (kind: ImportKind, cause: string) =>
    `It is not ${KINDS[kind]}, or it is one that cannot be used. Details: ${cause}`,
  ourDesign: 'Our own design',
  export: (name: string) => `Export ${name}`,
  types: { xlsx: 'Spreadsheet (.xlsx)', csv: 'CSV', json: 'JSON' },
  delete: (name: string) => `Delete ${name}`,
};

export type Words = typeof english;
export const ownFilesText = translated(english, { 'zh-TW': chinese });
