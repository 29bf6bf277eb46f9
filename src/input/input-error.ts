import { faults } from './faults';

/** The keys and list positions that lead to a value in a file. */
export type KeyPath = readonly (string | number)[];

/** Something wrong with what a person gave us. Its message names the place and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** Where the fault is in its file, from which its line can be found. */
  readonly path: KeyPath;

  constructor(message?: string, path: KeyPath = []) {
    super(message);
    this.path = path;
  }
}

/** `seats[2].name, "Ada"` gives `['seats', 2, 'name']`. */
function pathOf(place: string): KeyPath {
  const [keys] = /^[\w.[\]]*/.exec(place)!;
  return (keys.match(/\w+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
}

/** In a file, `place` opens with a path of keys. `deeper` leads on from there to the fault. */
export function faultAt(place: string, cause: string, deeper: KeyPath = []): InputError {
  return new InputError(faults.at(place, cause), [...pathOf(place), ...deeper]);
}

/** Runs `read`, and puts `place` in front of any complaint that it has about its input. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw placed(place, error);
  }
}

/** The same complaint with `place` in front of it. Any other error is passed on as it is. */
export function placed(place: string, error: unknown): unknown {
  return error instanceof InputError ? faultAt(place, error.message, error.path) : error;
}

const LONGEST_QUOTE = 40;

/** Controls, and what a copy from a web page leaves unseen: odd spaces and turns of direction. */
const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}\u00a0\u200b\ufeff]/gu;

const escaped = (unseen: string) => `\\u${unseen.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** A person's value as it goes into a message: on one line, all visible, and not too long. */
export function quote(value: unknown): string {
  const text =
    typeof value === 'number' ? String(value) : (JSON.stringify(value) ?? faults.value.nothing);
  // The cut must not leave half of a surrogate pair.
  const start = text.slice(0, LONGEST_QUOTE).replace(/\p{Surrogate}$/u, '');
  return start.replaceAll(UNSEEN, escaped) + (start === text ? '' : '...');
}

/** A row of a list by its number, and by whichever of its `names` can be read. */
export function placeOfRow(list: string, index: number, names: readonly unknown[]): string {
  const place = `${list}[${index}]`;
  const legible = names.filter((name) => typeof name === 'string').map(quote);
  return legible.length > 0 ? faults.row(place, legible) : place;
}
