// Keeps people's text from being taken for a formula, a number or a date. As in a spreadsheet, an
// apostrophe in front of such text says that it is text, and is no part of it.

import { quote } from './input-error';
import { sheetFaults } from './words/sheet-faults';

/** Full-width signs open a formula too. */
const FORMULA = /^[=+\-@＝＋－＠]/;
const FORMULA_ERROR = /^(#(N\/A|NAME\?|GETTING_DATA|[A-Z/0]+!)|Err:\d{3})$/;
const FIGURES = /^(?=.*\d)[\d\s.,:/%$€£¥()e+-]+( ?[ap]m)?$/i;
const DATE =
  /^(?=.*\d)[\d\s,/-]*(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\d\s.,/-]*$/i;
const TRUTH = /^(true|false)$/i;

/** Apostrophes of its own are passed over, so that text which has them gets one more. */
function wouldChange(text: string): boolean {
  const bare = text.replace(/^'+/, '');
  return [FORMULA, FORMULA_ERROR, FIGURES, DATE, TRUTH].some((form) => form.test(bare));
}

export function textOfCell(cell: string): string | { readonly unusable: string } {
  const text = cell.trim();
  if (FORMULA_ERROR.test(text)) return { unusable: sheetFaults.formulaError(quote(text)) };
  return text.startsWith("'") && wouldChange(text) ? text.slice(1) : text;
}

/** For CSV, where a spreadsheet guesses the type of each cell. */
export function untypedCell(text: string): string {
  return wouldChange(text.trim()) ? `'${text.trim()}` : text.trim();
}

/** For a cell that is marked as text, which needs the apostrophe only if we would misread it. */
export function textCell(text: string): string {
  return textOfCell(text) === text ? text : untypedCell(text);
}
