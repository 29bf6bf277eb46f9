import type { Estimate } from '../lab/statistics';

const BAR_WIDTH = 30;

export function formatJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

/** Prints the value for programs, or its description for people. */
export function report(
  json: boolean | undefined,
  value: unknown,
  describe: () => readonly string[],
): void {
  process.stdout.write(json ? `${JSON.stringify(value)}\n` : `${describe().join('\n')}\n`);
}

export function bar(share: number, filled = '#', empty = ' '): string {
  return filled.repeat(Math.ceil(share * BAR_WIDTH)).padEnd(BAR_WIDTH, empty);
}

export function formatRate({ value, low, high }: Estimate): string {
  const percent = (share: number) => (100 * share).toFixed(1);
  return `${percent(value)}% (95% interval ${percent(low)}-${percent(high)})`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A log gets a line for each of this many parts, where a terminal gets one that is redrawn. */
const LOGGED_PARTS = 4;

/** A progress bar on standard error. Call what it returns as each of the `total` is done. */
export function progressBar(noun: string, total: number): () => void {
  const { stderr } = process;
  const part = (count: number) => Math.floor((LOGGED_PARTS * count) / total);
  let done = 0;
  return () => {
    done++;
    const line = `[${bar(done / total, '#', '.')}] ${done} of ${counted(total, noun)}`;
    if (stderr.isTTY) stderr.write(done < total ? `\r${line}` : '\r\u001b[K');
    else if (total > LOGGED_PARTS && part(done) > part(done - 1)) stderr.write(`${line}\n`);
  };
}
