import { createScanner, printParseErrorCode, visit, type JSONPath } from 'jsonc-parser';
import { faults } from '../input/faults';
import { faultAt, InputError, quote, type KeyPath } from '../input/input-error';

const MEGABYTE = 1024 * 1024;
/** About the longest text that a browser can hold, so whatever one could export is within it. */
export const LARGEST_FILE_BYTES = 500 * MEGABYTE;
const DEEPEST_NESTING = 32;

export function checkFileSize(bytes: number): void {
  if (bytes > LARGEST_FILE_BYTES) {
    throw new InputError(faults.text.tooLarge(LARGEST_FILE_BYTES / MEGABYTE));
  }
}

function encodingOf([first, second]: Uint8Array): string {
  // Without a byte-order mark, UTF-16 shows in the zero byte beside the opening ASCII character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  checkFileSize(bytes.length);
  try {
    // As a stream, a file that ends in the middle of a character is found to be cut off.
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new InputError(faults.text.notText);
  }
}

const SYNTAX_ERRORS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> =
  faults.text.syntax;

function isBlank(text: string): boolean {
  const scanner = createScanner(text, true);
  scanner.scan();
  return scanner.getTokenOffset() >= text.length;
}

/** JSON as people save it: with comments and trailing commas. A key given twice is refused. */
export function parseJsonText(text: string): unknown {
  if (isBlank(text)) throw new InputError(faults.text.empty);
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  let key = '';

  const fail = (line: number, column: number, cause: string): never => {
    throw faultAt(faults.text.position(line + 1, column + 1), cause);
  };
  const put = (value: unknown) => {
    const parent = open.at(-1)!;
    if (Array.isArray(parent)) parent.push(value);
    // Assigning to "__proto__" would change the object instead of adding a key to complain of.
    else
      Object.defineProperty(parent, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  };
  const begin = (container: (typeof open)[number], line: number, column: number) => {
    if (open.length > DEEPEST_NESTING) fail(line, column, faults.text.tooDeep(DEEPEST_NESTING));
    put(container);
    open.push(container);
  };

  visit(
    text,
    {
      onObjectBegin: (_offset, _length, line, column) => begin({}, line, column),
      onArrayBegin: (_offset, _length, line, column) => begin([], line, column),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onLiteralValue: put,
      onObjectProperty(name, _offset, _length, line, column) {
        if (Object.hasOwn(open.at(-1)!, name))
          fail(line, column, faults.text.keyTwice(quote(name)));
        key = name;
      },
      onError(code, offset, length, line, column) {
        const found = text.slice(offset, offset + length);
        const cause = SYNTAX_ERRORS[printParseErrorCode(code)] ?? faults.text.notJson(quote(found));
        const isLast = text.slice(offset + length).trim() === '';
        const cutOff = found === '' || (open.length > 1 && isLast && !/^[\]}]$/.test(found));
        fail(line, column, cutOff ? faults.text.cutOff(cause) : cause);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

/** The same from a file's bytes: UTF-8 or UTF-16, with or without a byte-order mark. */
export function parseJsonFile(bytes: Uint8Array): unknown {
  return parseJsonText(decode(bytes));
}

/** Where the value at `path` begins or, if it is missing, the nearest that holds it but the root. */
function positionOf(text: string, path: KeyPath): string | null {
  let position = null;
  const enter = (
    _offset: number,
    _length: number,
    line: number,
    column: number,
    at: () => JSONPath,
  ) => {
    const keys = at();
    const onTheWay = keys.every((key, depth) => key === path[depth]);
    if (onTheWay && keys.length > 0) position = faults.text.position(line + 1, column + 1);
    return onTheWay;
  };
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      // The visitor skips what `enter` turns down, and resumes only if it has ends to call.
      onObjectEnd() {},
      onArrayEnd() {},
      onLiteralValue: (_value, ...where) => enter(...where),
    },
    { allowTrailingComma: true },
  );
  return position;
}

/** Parses a file and checks its value. A complaint about a value also names that value's line. */
export async function readJsonFile<T>(
  bytes: Uint8Array,
  check: (value: unknown) => T | Promise<T>,
): Promise<T> {
  const text = decode(bytes);
  const value = parseJsonText(text);
  try {
    return await check(value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const position = positionOf(text, error.path);
    // The error keeps its class, which may tell the page what kind of fault this is.
    if (position) error.message = faults.text.located(error.message, position);
    throw error;
  }
}
