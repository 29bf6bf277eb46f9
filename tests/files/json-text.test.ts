import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkFileSize, parseJsonFile } from '../../src/files/json-text';
import { InputError } from '../../src/input/input-error';

const VALUE = { name: '台電 <b>', sway: [0.5, null] };
const TEXT = JSON.stringify(VALUE, null, 2);
const utf8 = (text) => Buffer.from(text);
const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('a file reads like a clean one', () => {
  test.each([
    ['with a byte-order mark', utf8(`\uFEFF${TEXT}`)],
    ['in UTF-16', utf16(`\uFEFF${TEXT}`)],
    ['in UTF-16 with no mark', utf16(TEXT)],
    ['in big-endian UTF-16', utf16(`\uFEFF${TEXT}`).swap16()],
    ['with CRLF', utf8(TEXT.replaceAll('\n', '\r\n'))],
    [
      'with comments and trailing commas',
      utf8('// mine\n{"sway": [0.5, null,], /* 2 */ "name": "台電 <b>",}'),
    ],
  ])('%s', (_, bytes) => {
    expect(parseJsonFile(bytes)).toEqual(VALUE);
  });
});

describe('a fault is named with its place', () => {
  test.each([
    ['', 'the file is empty'],
    ['// nothing\n', 'the file is empty'],
    ['{\n "a": 1\n "b": 2\n}', 'line 3, column 2: a comma is missing'],
    ['{"a": [1, 2', 'line 1, column 12: the file is cut off'],
    ['{"a": "unfini', 'line 1, column 7: the file is cut off'],
    ['{"a": "unfini\r\n', 'line 1, column 7: the file is cut off'],
    ['{"a": }', 'line 1, column 7: a value was expected'],
    ['{\u00a0"a": 1}', 'line 1, column 2: "\\u00a0" is not valid JSON'],
    ['{"a": 1, "a": 2}', 'line 1, column 10: the key "a" is given twice'],
    ['{"a": NaN}', 'line 1, column 7: "NaN" is not valid JSON'],
    ['{} {}', 'line 1, column 4: there is more after the end'],
    ['['.repeat(100_000), 'line 1, column 33: nested more than 32 deep'],
  ])('case %#', (text, message) => {
    expect(() => parseJsonFile(utf8(text))).toThrow(message);
  });

  test.each([utf8, utf16])('a file is cut off wherever it ends early: encoding %#', (encode) => {
    const bytes = encode(TEXT);
    for (let end = 2; end < bytes.length; end++) {
      expect(() => parseJsonFile(bytes.subarray(0, end))).toThrow('the file is cut off');
    }
  });

  test('text in an old code page is refused, not garbled', () => {
    expect(() => parseJsonFile(Buffer.from('"caf\u00e9"', 'latin1'))).toThrow('save it as UTF-8');
  });

  test('a file over 500 MB is refused', () => {
    expect(() => checkFileSize(500 * 1024 * 1024)).not.toThrow();
    expect(() => checkFileSize(500 * 1024 * 1024 + 1)).toThrow('500 MB');
  });
});

test('"__proto__" is a key like any other', () => {
  expect(Object.keys(parseJsonFile(utf8('{"__proto__": {"a": 1}}')))).toEqual(['__proto__']);
});

test('any JSON reads as it was written, and any part of it reads or gets a complaint', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 4 }), fc.nat(), (value, cut) => {
      const bytes = utf8(JSON.stringify(value));
      expect(JSON.stringify(parseJsonFile(bytes))).toBe(JSON.stringify(value));
      let fault = new InputError();
      try {
        parseJsonFile(bytes.subarray(0, cut % bytes.length));
      } catch (error) {
        fault = error;
      }
      expect(fault).toBeInstanceOf(InputError);
    }),
    { seed: 1, numRuns: 300 },
  );
});
