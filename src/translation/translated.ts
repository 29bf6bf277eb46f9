const translation: Record<string, unknown> = {};

/** A catalogue is settled as it is imported, so its translation must be given before that. */
export function translateInto(catalogues: Readonly<typeof translation>): void {
  Object.assign(translation, catalogues);
}

/** A catalogue in the page's language. `name` is its key in a `Language`. */
export function translated<Catalogue>(name: string, english: Catalogue): Catalogue {
  return (translation[name] as Catalogue | undefined) ?? english;
}
