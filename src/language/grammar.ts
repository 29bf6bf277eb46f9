const LIST = new Intl.ListFormat('en-GB');
const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const PLURAL = new Intl.PluralRules('en-GB');
const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** A chance in whole percent, which never claims to be certain. */
export function chance(share: number): string {
  if (share < 0.01) return '<1%';
  return share > 0.99 ? '>99%' : `${Math.round(share * 100)}%`;
}

export function counted(count: number, one: string, several = `${one}s`): string {
  return `${count} ${PLURAL.select(count) === 'one' ? one : several}`;
}

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

/** "a, b or c". */
export const listOf = (choices: readonly string[]) => EITHER.format(choices);

export function dateAndTime(milliseconds: number): string {
  return WHEN.format(milliseconds);
}
