type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'altKey' | 'metaKey'
> & { getModifierState(key: 'AltGraph'): boolean };

/** What a US keyboard has in the places whose code does not spell it. */
const US_KEYS: Readonly<Record<string, string>> = {
  BracketLeft: '[',
  BracketRight: ']',
  Equal: '=',
  Minus: '-',
  Space: ' ',
};

/** What is reported while an input method or an accent waits for more keys. */
const NO_CHARACTER = ['Process', 'Dead', 'Unidentified'];
const NOT_ASCII = /[^ -~]/;
const SYMBOL = /^[\p{P}\p{S}]$/u;

function usKeyAt({ code, shiftKey }: KeyPress): string {
  if (code === 'Slash' && shiftKey) return '?';
  return US_KEYS[code] ?? code.replace(/^(Key|Digit)/, '').toLowerCase();
}

/** Latin letters are not found by place, or a Dvorak key would do the work of two. */
function countsByPlace({ key, code, shiftKey }: KeyPress): boolean {
  // AZERTY has its digits under Shift.
  if (code.startsWith('Digit')) return !shiftKey;
  // Greek and Hebrew have punctuation in the place of Q.
  if (code === 'KeyQ' && ';:/'.includes(key)) return true;
  return NOT_ASCII.test(key) || NO_CHARACTER.includes(key);
}

/**
 * Which of the wanted keys, named in lower case, was pressed. A key counts as what it types, and on
 * a layout that cannot type the wanted key, as what a US keyboard has in its place. Combinations
 * with Ctrl, Alt or Command are left to the browser.
 */
export function keyOf(press: KeyPress, wanted: readonly string[]): string | undefined {
  const { key, ctrlKey, altKey, metaKey } = press;
  if (metaKey || (ctrlKey && !altKey)) return undefined;
  const meanings = [key.toLowerCase()];
  if (altKey || press.getModifierState('AltGraph')) {
    // Many layouts need AltGr or Option to type a bracket.
    if (!SYMBOL.test(key)) return undefined;
  } else if (countsByPlace(press)) {
    meanings.push(usKeyAt(press));
  }
  return meanings.find((meaning) => wanted.includes(meaning));
}
