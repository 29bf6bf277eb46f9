import { ENGLISH, LANGUAGE_TAGS, LANGUAGES } from '../../language/languages';

/** Says which languages are machine translations, to their readers and to everyone else. */
export function Caveats() {
  return LANGUAGE_TAGS.map((tag) => {
    const { caveat } = LANGUAGES[tag];
    return (
      caveat && (
        <p key={tag}>
          <span lang={tag}>{caveat.own}</span> <span lang={ENGLISH}>{caveat.english}</span>
        </p>
      )
    );
  });
}
