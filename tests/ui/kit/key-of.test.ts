import { expect, test } from 'vitest';
import { keyOf } from '../../../src/ui/kit/key-of';

const WANTED = [...'aehmpq1257?[]- ', 'escape'];

function pressed(key, code, held = '', wanted = WANTED) {
  const [shiftKey, ctrlKey, altKey, metaKey] = ['shift', 'ctrl', 'alt', 'meta'].map((name) =>
    held.includes(name),
  );
  const getModifierState = (name) => held.includes(name);
  return keyOf({ key, code, shiftKey, ctrlKey, altKey, metaKey, getModifierState }, wanted);
}

test.each([
  ['US', 'Q', 'KeyQ', 'shift', 'q'],
  ['US', 'Escape', 'Escape', '', 'escape'],
  ['Russian', 'й', 'KeyQ', '', 'q'],
  ['Russian', 'Р', 'KeyH', 'shift', 'h'],
  ['Russian', 'х', 'BracketLeft', '', '['],
  ['Russian', '?', 'Digit7', 'shift', '?'],
  ['Greek', 'ε', 'KeyE', '', 'e'],
  ['Greek', ';', 'KeyQ', '', 'q'],
  ['Hebrew', '/', 'KeyQ', '', 'q'],
  ['Arabic', '؟', 'Slash', 'shift', '?'],
  ['Pinyin', 'Process', 'KeyH', '', 'h'],
  ['Pinyin', 'Process', 'Space', '', ' '],
  ['Pinyin', '？', 'Slash', 'shift', '?'],
  ['Zhuyin', 'ㄅ', 'Digit1', '', '1'],
  ['AZERTY', 'a', 'KeyQ', '', 'a'],
  ['AZERTY', '&', 'Digit1', '', '1'],
  ['AZERTY', 'é', 'Digit2', '', '2'],
  ['AZERTY', '2', 'Digit2', 'shift', '2'],
  ['AZERTY', '[', 'Digit5', 'AltGraph', '['],
  ['AZERTY on Windows', '[', 'Digit5', 'ctrl alt', '['],
  ['German on a Mac', ']', 'Digit6', 'alt', ']'],
  ['Dvorak', 'q', 'KeyX', '', 'q'],
  ['Dvorak', 'h', 'KeyJ', '', 'h'],
])('%s: "%s" at %s (%s) is the shortcut "%s"', (_layout, key, code, held, shortcut) => {
  expect(pressed(key, code, held)).toBe(shortcut);
});

test.each([
  ['US', '!', 'Digit1', 'shift'],
  ['US', 'p', 'KeyP', 'ctrl'],
  ['US', '-', 'Minus', 'meta'],
  ['US', '1', 'Digit1', 'alt'],
  ['Russian', 'з', 'KeyP', 'ctrl'],
  ['German', '€', 'KeyE', 'AltGraph'],
  ['AZERTY', ',', 'KeyM', ''],
  ['Dvorak', 'd', 'KeyH', ''],
  ['Dvorak', "'", 'KeyQ', ''],
  ['Colemak', ';', 'KeyP', ''],
])('%s: "%s" at %s (%s) is no shortcut', (_layout, key, code, held) => {
  expect(pressed(key, code, held)).toBeUndefined();
});

test('what a key types comes before its place', () => {
  expect(pressed('-', 'Digit6', '', ['6', '-'])).toBe('-');
  expect(pressed('-', 'Digit6', '', ['6'])).toBe('6');
});
