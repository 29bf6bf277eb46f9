let translation: Readonly<Record<string, unknown>> = {};

/** Catalogues are settled as they are imported, so this comes before the first of them. */
export function translateInto(language: typeof translation): void {
  translation = language;
}

/** A catalogue in the page's language. `name` is its key in a `Language`. */
export function translated<Catalogue>(name: string, english: Catalogue): Catalogue {
  return (translation[name] as Catalogue | undefined) ?? english;
}
