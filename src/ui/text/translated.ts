let translation: Readonly<Record<string, unknown>> = {};

/** Catalogues are settled as they are imported, so this comes before the first of them. */
export function translateInto(language: typeof translation): void {
  translation = language;
}

/** What a language does not say yet stays English. */
function laidOver(english: unknown, own: unknown): unknown {
  if (own === undefined) return english;
  if (typeof own !== 'object' || Array.isArray(own)) return own;
  const parts = Object.entries(english as object);
  return Object.fromEntries(
    parts.map(([key, part]) => [key, laidOver(part, (own as typeof translation)[key])]),
  );
}

/** A catalogue in the page's language. `name` is its key in a `Language`. */
export function translated<Catalogue>(name: string, english: Catalogue): Catalogue {
  return laidOver(english, translation[name]) as Catalogue;
}
