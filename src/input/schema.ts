// Checks a parsed value against a valibot schema, and words the first fault for a person.

import * as v from 'valibot';
import { faults } from './faults';
import { faultAt, InputError, quote, type KeyPath } from './input-error';
import { meantBy } from './misspelling';

/** Of a player, or of anything that a person names in a file. */
export const LONGEST_NAME = 60;

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const mustBe = (what: string) => (issue: { input: unknown }) =>
  faults.value.mustBe(what, quote(issue.input));

const OBJECT = v.custom<Record<string, unknown>>(isRecord, mustBe(faults.value.object));

export const YES_OR_NO = v.boolean(faults.value.notYesOrNo);

export function numberIn(least: number, most: number) {
  const message = mustBe(faults.value.numberIn(least, most));
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

export const inRange = ({ least, most }: { least: number; most: number }) => numberIn(least, most);

export function wholeNumberIn(least: number, most: number) {
  const message = mustBe(least === most ? `${least}` : faults.value.wholeNumberIn(least, most));
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export function oneOf<const T extends readonly (string | number)[]>(choices: T) {
  return v.picklist(choices, mustBe(faults.value.oneOf(choices.map(quote))));
}

export function textUpTo(characters: number) {
  return v.pipe(
    v.string(mustBe(faults.value.text)),
    v.maxLength(characters, faults.value.tooLong(characters)),
  );
}

export function listOfItems<T extends v.GenericSchema>(item: T, least: number, most: number) {
  const count = ({ input }: { input: unknown[] }) =>
    faults.value.entries(least, most, input.length);
  // The length comes first, so that a huge list is refused without being read.
  return v.pipe(
    v.array(v.unknown(), mustBe(faults.value.list)),
    v.minLength(least, count),
    v.maxLength(most, count),
    v.array(item),
  );
}

export function unknownKey(key: string, known: readonly string[]): string {
  const meant = meantBy(key, known, 2);
  return meant
    ? faults.value.misspeltKey(quote(key), quote(meant))
    : faults.value.unknownKey(quote(key), known);
}

/** An object with these keys and no others, but for any `passedOver`, which it leaves out. */
export function fields<T extends v.ObjectEntries>(entries: T, passedOver: readonly string[] = []) {
  const known = [...Object.keys(entries), ...passedOver];
  // A misspelt key is reported as such, before the key that it leaves missing.
  return v.pipe(
    OBJECT,
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      const key = Object.keys(dataset.value).find((each) => !known.includes(each));
      if (key !== undefined) addIssue({ input: key, message: unknownKey(key, known) });
    }),
    v.object(entries, faults.missing),
  );
}

export type Forms = Readonly<Record<string, v.ObjectEntries>>;

export type Tagged<Key extends string, T extends Forms> = {
  [Tag in keyof T]: Record<Key, Tag> & v.InferOutput<v.ObjectSchema<T[Tag], undefined>>;
}[keyof T];

/** An object whose `key` names one of these forms, and whose other fields are those of that form. */
export function tagged<Key extends string, T extends Forms>(key: Key, forms: T) {
  const tag = { [key]: oneOf(Object.keys(forms)) };
  const untagged = v.pipe(OBJECT, v.object(tag, faults.missing));
  const schemas = new Map<unknown, v.GenericSchema>(
    Object.entries(forms).map(([name, entries]) => [name, fields({ ...tag, ...entries })]),
  );
  const schema = v.lazy((value) => (isRecord(value) && schemas.get(value[key])) || untagged);
  return schema as v.GenericSchema<unknown, Tagged<Key, T>>;
}

/** `['seats', 2, 'name']` gives `seats[2].name`. */
export function placeOfPath(path: KeyPath, at = ''): string {
  const steps = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
  return (at + steps.join('')).replace(/^\./, '');
}

const pathOf = (issue: v.BaseIssue<unknown>) => (issue.path ?? []).map(({ key }) => key) as KeyPath;

/** The input of the issue that `fields` raises is the unknown key. */
const unknownKeyOf = ({ type, input }: v.BaseIssue<unknown>) =>
  type === 'raw_check' ? [String(input)] : [];

export interface FormFault {
  readonly fault: 'malformed' | 'unknown-key';
  readonly path: KeyPath;
  readonly cause: string;
}

/** Like `checked`, but it throws nothing, and finds a fault in every field that has one. */
export function examined<T extends v.GenericSchema>(
  schema: T,
  value: unknown,
): { readonly output?: v.InferOutput<T>; readonly found: FormFault[] } {
  const result = v.safeParse(schema, value, { abortPipeEarly: true });
  if (result.success) return { output: result.output, found: [] };
  const found = result.issues.map((issue): FormFault => {
    const key = unknownKeyOf(issue);
    const fault = key.length > 0 ? 'unknown-key' : 'malformed';
    return { fault, path: [...pathOf(issue), ...key], cause: issue.message };
  });
  return { found };
}

/** `at` is where the value lies in its file, if it is not the whole of it. */
export function checked<T extends v.GenericSchema>(
  schema: T,
  value: unknown,
  at = '',
): v.InferOutput<T> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = placeOfPath(pathOf(issue), at);
  const deeper = unknownKeyOf(issue);
  throw place ? faultAt(place, issue.message, deeper) : new InputError(issue.message, deeper);
}

/** A file's `kind`, which must be one of these. */
export function readKind<const T extends readonly string[]>(value: unknown, kinds: T): T[number] {
  if (!isRecord(value)) throw new InputError(faults.heading.notObject(kinds));
  if ('kind' in value) return checked(v.object({ kind: oneOf(kinds) }), value).kind;
  const slip = Object.keys(value).find((key) => meantBy(key, ['kind'], 2));
  throw slip
    ? new InputError(unknownKey(slip, ['kind']), [slip])
    : faultAt('kind', faults.heading.noKind(kinds));
}

/** Checks the `kind` and `version` that open a file, before anything that they govern. */
export function checkHeading(value: unknown, kind: string, newestVersion: number): void {
  readKind(value, [kind]);
  const { version } = value as { version?: unknown };
  if (Number.isInteger(version) && Number(version) > newestVersion) {
    throw faultAt('version', faults.heading.newer(kind, quote(version), newestVersion));
  }
}
