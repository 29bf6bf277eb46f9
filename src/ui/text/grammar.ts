const LIST = new Intl.ListFormat('en-GB');
const PLURAL = new Intl.PluralRules('en-GB');
const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function counted(count: number, one: string, several = `${one}s`): string {
  return `${count} ${PLURAL.select(count) === 'one' ? one : several}`;
}

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

export function dateAndTime(milliseconds: number): string {
  return WHEN.format(milliseconds);
}
