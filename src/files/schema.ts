// Checks a parsed value against a valibot schema, and words the first fault for a person.

import * as v from 'valibot';
import { listOf } from './choices';
import { InputError, quote } from './input-error';
import { meantBy } from './misspelling';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const mustBe = (what: string) => (issue: { input: unknown }) =>
  `must be ${what}, not ${quote(issue.input)}`;

export function numberIn(least: number, most: number) {
  const message = mustBe(`a number from ${least} to ${most}`);
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

export function wholeNumberIn(least: number, most: number) {
  const message = mustBe(least === most ? `${least}` : `a whole number from ${least} to ${most}`);
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(least, message),
    v.maxValue(most, message),
  );
}

export function oneOf<const T extends readonly string[]>(choices: T) {
  return v.picklist(choices, mustBe(listOf(choices.map(quote))));
}

export function textUpTo(characters: number) {
  return v.pipe(
    v.string(mustBe('text in quotes')),
    v.maxLength(characters, `must be at most ${characters} characters long`),
  );
}

export function listOfItems<T extends v.GenericSchema>(item: T, least: number, most: number) {
  const count = ({ input }: { input: unknown[] }) =>
    `must have ${least === most ? least : `${least} to ${most}`} entries, not ${input.length}`;
  // The length comes first, so that a huge list is refused without being read.
  return v.pipe(
    v.array(v.unknown(), mustBe('a list in [ ]')),
    v.minLength(least, count),
    v.maxLength(most, count),
    v.array(item),
  );
}

export function unknownKey(key: string, known: readonly string[]): string {
  const meant = meantBy(key, known, 2);
  const advice = meant ? `did you mean "${meant}"?` : `the keys are ${known.join(', ')}`;
  return `unknown key ${quote(key)}; ${advice}`;
}

/** An object with these keys and no others. */
export function fields<T extends v.ObjectEntries>(entries: T) {
  const known = Object.keys(entries);
  const strangerIn = (input: unknown) =>
    Object.keys(input as object).find((key) => !known.includes(key));
  // A misspelt key is reported as such, before the key that it leaves missing.
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, mustBe('an object in { }')),
    v.check(
      (input) => strangerIn(input) === undefined,
      ({ input }) => unknownKey(strangerIn(input)!, known),
    ),
    v.object(entries, 'is missing'),
  );
}

function placeOf(issue: v.BaseIssue<unknown>): string {
  const steps = (issue.path ?? []).map(({ key }) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  );
  return steps.join('').replace(/^\./, '');
}

export function checked<T extends v.GenericSchema>(schema: T, value: unknown): v.InferOutput<T> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = placeOf(issue);
  throw new InputError(place ? `${place}: ${issue.message}` : issue.message);
}

/** A file's `kind`, which must be one of these. */
export function readKind<const T extends readonly string[]>(value: unknown, kinds: T): T[number] {
  if (!isRecord(value)) throw new InputError(`a ${listOf(kinds)} must be an object in { }`);
  if ('kind' in value) return checked(v.object({ kind: oneOf(kinds) }), value).kind;
  const slip = Object.keys(value).find((key) => meantBy(key, ['kind'], 2));
  throw new InputError(
    slip ? unknownKey(slip, ['kind']) : `kind: is missing, so this is not a ${listOf(kinds)}`,
  );
}

/** Checks the `kind` and `version` that open a file, before anything that they govern. */
export function checkHeading(value: unknown, kind: string, newestVersion: number): void {
  readKind(value, [kind]);
  const { version } = value as { version?: unknown };
  if (Number.isInteger(version) && Number(version) > newestVersion) {
    throw new InputError(
      `version: this ${kind} is version ${quote(version)}, from a newer Carbon Tower; this one reads up to version ${newestVersion}`,
    );
  }
}
