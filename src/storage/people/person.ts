import * as v from 'valibot';
import { HAND_LEVELS } from '../../hands/hand';
import { HANDICAP_NAMES, HANDICAPS } from '../../hands/handicaps';
import { BLOCKS_REMEMBERED, learnHand } from '../../hands/learn-hand';
import { profileOf, type HandProfile } from '../../hands/profile';
import { LONGEST_NAME } from '../../input/schema';
import { LONGEST_HEAD_START } from '../../match/head-start';
import { LOOK, RELEASE } from '../../match/schemas';

export const HELP = v.object({
  handicap: v.picklist(HANDICAP_NAMES),
  /** The simulated hand of an assisted seat. */
  hand: v.nullable(v.picklist(HAND_LEVELS)),
  /** Its level, for the games that offer a head start in cards. */
  headStart: v.fallback(
    v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_HEAD_START)),
    0,
  ),
});
export type Help = v.InferOutput<typeof HELP>;

export const NO_HELP: Help = { handicap: 'none', hand: null, headStart: 0 };

/** A list in which one damaged entry does not cost the others. */
export function soundEntries<Entry>(schema: v.GenericSchema<unknown, Entry>) {
  return v.pipe(
    v.fallback(v.array(v.unknown()), []),
    v.transform((entries) =>
      entries.flatMap((entry) => {
        const { success, output } = v.safeParse(schema, entry);
        return success ? [output] : [];
      }),
    ),
  );
}

/** The latest of them, as many as a hand is learnt from. */
export const RELEASES = v.pipe(
  soundEntries(RELEASE),
  v.transform((releases) => releases.slice(-BLOCKS_REMEMBERED)),
);

const TIME = v.fallback(v.number(), 0);

export const PERSON = v.object({
  id: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  name: v.pipe(v.string(), v.maxLength(LONGEST_NAME)),
  look: v.fallback(LOOK, { colour: 'stone', symbol: 'cat' }),
  help: v.fallback(HELP, NO_HELP),
  /** When their help was last chosen. Earlier results do not show whether it is fair. */
  helpSince: TIME,
  /** When any of the above last changed. */
  changedAt: TIME,
  /** How they let go of their latest blocks, the oldest first. */
  releases: v.optional(RELEASES, []),
  learntAt: TIME,
});
export type Person = v.InferOutput<typeof PERSON>;

export type Profile = Pick<Person, 'name' | 'look' | 'help'>;

export function newPerson(id: string, profile: Profile): Person {
  return { id, ...profile, helpSince: 0, changedAt: 0, releases: [], learntAt: 0 };
}

/** How they stack: by the hand that assists them, or else as play has shown. */
export function handOf({ help, releases }: Person): HandProfile {
  const handicap = HANDICAPS[help.handicap];
  return help.hand ? profileOf(help.hand, handicap) : learnHand(releases, handicap);
}

export const tidyName = (typed: string) => typed.trim().replaceAll(/\s+/g, ' ');

const NAMES = new Intl.Collator('en', { sensitivity: 'accent' });

/** Letter case, spacing and characters that do not show make no difference. */
export function isSameName(one: string, other: string): boolean {
  return NAMES.compare(tidyName(one), tidyName(other)) === 0;
}

export const isBlank = (name: string) => isSameName(name, '');
