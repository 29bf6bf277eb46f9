// The largest deck is 150 rows of 25 columns, in about 20 kB. The rest is room for notes.

import { faults } from '../../input/faults';
import { InputError } from '../../input/input-error';

export const MEGABYTE = 1024 * 1024;
const MOST_MEGABYTES = 2;
export const MOST_ROWS = 2000;

/** These three are of a workbook. */
export const MOST_UNPACKED_MEGABYTES = 10;
export const MOST_WORKSHEETS = 20;
export const MOST_COLUMNS = 100;

export function checkSheetSize(bytes: number): void {
  if (bytes > MOST_MEGABYTES * MEGABYTE) throw new InputError(faults.text.tooLarge(MOST_MEGABYTES));
}
