interface Offer {
  /** In its own script, so that its readers find it whatever the page is in. */
  readonly name: string;
  /** What to know before trusting it, in its own words and in English. */
  readonly caveat?: { readonly own: string; readonly english: string };
}

export type LanguageTag = 'en-GB' | 'zh-TW';

export const ENGLISH = 'en-GB';

export const LANGUAGES: Readonly<Record<LanguageTag, Offer>> = {
  'en-GB': { name: 'English' },
  'zh-TW': {
    name: '繁體中文',
    caveat: {
      own: '繁體中文為機器翻譯。',
      english: 'The Chinese is a machine translation.',
    },
  },
};

export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as LanguageTag[];

/** Hong Kong reads Taiwan's script and Beijing does not, so the script counts and the region not. */
function writtenForm(tag: string): string | null {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return null;
  }
}

/** The first of a reader's languages that is on offer. A tag that is malformed is passed over. */
export function bestLanguage(wanted: readonly string[]): LanguageTag {
  const offered = wanted.flatMap((tag) =>
    LANGUAGE_TAGS.filter((offer) => writtenForm(offer) === writtenForm(tag)),
  );
  return offered[0] ?? ENGLISH;
}
