const LIST = new Intl.ListFormat('en-GB');
const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function counted(count: number, one: string, several = `${one}s`): string {
  return `${count} ${count === 1 ? one : several}`;
}

export function listed(items: readonly string[]): string {
  return LIST.format(items);
}

export function dateAndTime(milliseconds: number): string {
  return WHEN.format(milliseconds);
}
