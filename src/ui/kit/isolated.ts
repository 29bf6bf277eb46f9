const FIRST_STRONG_ISOLATE = '\u2068';
const POP_DIRECTIONAL_ISOLATE = '\u2069';

/** The blocks that Unicode keeps for right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name as it may stand in a sentence: what `<bdi>` does, for a string. It is only for showing,
 * never for a file. Every language of the page runs left to right, so such a name needs no marks.
 */
export function isolated(name: string): string {
  // A control character of the name's own could reach past the marks.
  const plain = name.replaceAll(/\p{Bidi_Control}/gu, '');
  return RIGHT_TO_LEFT.test(plain) ? FIRST_STRONG_ISOLATE + plain + POP_DIRECTIONAL_ISOLATE : plain;
}
