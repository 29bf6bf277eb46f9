import leven from 'leven';

/** The known word that `typed` is a slip for: in another case, or up to `slips` letters away. */
export function meantBy(
  typed: string,
  known: readonly string[],
  slips: number,
): string | undefined {
  const plain = typed.trim().toLowerCase();
  const distanceTo = (word: string) => leven(plain, word.toLowerCase());
  // Lengths come first, which spares measuring a key of a million letters.
  return known
    .filter((word) => Math.abs(word.length - plain.length) <= slips)
    .filter((word) => distanceTo(word) <= slips && distanceTo(word) < word.length / 2)
    .toSorted((a, b) => distanceTo(a) - distanceTo(b))[0];
}
