// What the readers say about bad input. The command line shares it, and is always in English.
// A person's own values come here already quoted. Keys, and paths of keys, are never translated.

import { listOf } from '../language/grammar';
import { translated } from '../language/translated';
import { faults as chinese } from './faults.zh-TW';

const numberIn = (least: number, most: number) => `a number from ${least} to ${most}`;
const wholeNumberIn = (least: number, most: number) => `a whole number from ${least} to ${most}`;
const newer = (version: string, newest: number) =>
  `is version ${version}, from a newer Carbon Tower; this one reads up to version ${newest}`;

const english = {
  at: (place: string, cause: string) => `${place}: ${cause}`,
  /** A row of a list, with the name that it holds or the two that it joins. */
  row: (place: string, names: readonly string[]) => `${place}, ${names.join(' to ')}`,
  missing: 'is missing',

  text: {
    tooLarge: (megabytes: number) => `the file is larger than the ${megabytes} MB limit`,
    notText: 'the file is not text in UTF-8 or UTF-16; if it is text at all, save it as UTF-8',
    empty: 'the file is empty',
    position: (line: number, column: number) => `line ${line}, column ${column}`,
    located: (complaint: string, position: string) => `${complaint} (${position})`,
    tooDeep: (depth: number) => `nested more than ${depth} deep`,
    keyTwice: (key: string) => `the key ${key} is given twice`,
    notJson: (found: string) => `${found} is not valid JSON`,
    cutOff: (cause: string) => `the file is cut off (${cause})`,
    /** By the parser's name for the fault. */
    syntax: {
      PropertyNameExpected: 'a key in straight double quotes was expected',
      ValueExpected: 'a value was expected',
      ColonExpected: 'a colon is missing',
      CommaExpected: 'a comma is missing',
      CloseBraceExpected: 'a closing } is missing',
      CloseBracketExpected: 'a closing ] is missing',
      EndOfFileExpected: 'there is more after the end of the data',
      UnexpectedEndOfComment: 'a comment is never closed',
      UnexpectedEndOfString: 'a closing quote is missing',
    },
  },

  heading: {
    notObject: (kinds: readonly string[]) => `a ${listOf(kinds)} must be an object in { }`,
    noKind: (kinds: readonly string[]) => `is missing, so this is not a ${listOf(kinds)}`,
    newer: (kind: string, version: string, newest: number) =>
      `this ${kind} ${newer(version, newest)}`,
  },

  /** What a value must be, and then what it is. */
  value: {
    mustBe: (what: string, found: string) => `must be ${what}, not ${found}`,
    numberIn,
    wholeNumberIn,
    oneOf: listOf,
    text: 'text in quotes',
    list: 'a list in [ ]',
    object: 'an object in { }',
    nothing: 'nothing',
    notExactly: (wanted: string) => `must be ${wanted}`,
    notYesOrNo: 'must be true or false',
    blank: 'must not be blank',
    empty: 'must not be empty',
    tooLong: (characters: number) => `must be at most ${characters} characters long`,
    entries: (least: number, most: number, count: number) =>
      `must have ${least === most ? least : `${least} to ${most}`} entries, not ${count}`,
    misspeltKey: (key: string, meant: string) => `unknown key ${key}; did you mean ${meant}?`,
    unknownKey: (key: string, known: readonly string[]) =>
      `unknown key ${key}; the keys are ${known.join(', ')}`,
  },

  /** Typed in a link or on the command line. */
  choice: {
    unknown: (typed: string, choices: readonly string[]) =>
      `${typed} is unknown; use ${listOf(choices)}`,
    notNumber: (typed: string, least: number, most: number) =>
      `${typed} is not ${numberIn(least, most)}`,
    notWholeNumber: (typed: string, least: number, most: number) =>
      `${typed} is not ${wholeNumberIn(least, most)}`,
    seats: (game: string, fewest: number, most: number, count: number) =>
      `${game} needs ${fewest} to ${most} seats, not ${count}`,
    noBot: (game: string, level: string, levels: readonly string[]) =>
      `${game} has no ${level} bot; use ${listOf(levels)}`,
    noStyle: (player: string) => `a ${player} seat cannot have a style`,
    oneStyle: (seat: string) => `${seat} names more than one style or hand`,
    notOffered: (game: string, key: string) => `${game} has no ${key} to choose`,
    noFirst: (game: string) => `${game} draws its own first player`,
    /** `byLot` is how a choice that is left to chance is written. */
    oneEach: (seats: number, byLot: string) =>
      `each of the ${seats} seats needs its own, or ${byLot}`,
  },

  link: {
    key: (key: string) => `The link's ${key}`,
    misspelt: (meant: string) => `is unknown; did you mean ${meant}?`,
    twice: 'is given twice',
    noShape: (preset: string, shape: string, game: string) =>
      `${preset} has no settings for the ${shape} blocks of ${game}`,
    damaged: 'it is cut off or damaged; ask for the whole link again',
    newer: (version: string, newest: number) => `it ${newer(version, newest)}`,
  },

  preset: { noShape: 'needs settings for "hex", "cube" or both' },

  backup: {
    changed: 'has been changed or damaged since the backup was made',
    idTwice: 'another entry has this id too',
  },

  save: {
    notAKey: 'must be 64 hex digits',
    handless: 'a bot needs a hand',
    noType: 'needs a "type"',
    noSeats: 'needs the number of "seats"',
    longInputLog: (ticks: number) => `must last at most ${ticks} ticks in all`,
    noDeal: 'no game can be dealt from these',
    /** `reason` is the rules' code for the refusal. */
    illegalMove: (reason: string) => `illegal move (${reason})`,
    notReplayed: 'is not what the moves lead to',
    disagrees: (other: string) => `is not what ${other} says`,
    otherSeats: (seats: number) => `is not the ${seats} seats of setup.seats`,
    notAGame: (seats: number) => `is not a game for these ${seats} seats`,
    tower: 'record.state, the tower',
    newerRules: (revision: number) => `${revision} is from a newer Carbon Tower`,
  },
};

export type Words = typeof english;
export const faults = translated(english, { 'zh-TW': chinese });
