// The flags that several commands share.

import { availableParallelism } from 'node:os';
import { Option } from 'commander';
import { HAND_LEVELS } from '../hands/hand';
import { InputError, within } from '../input/input-error';
import { LARGEST_SEED, readChoice, readWholeNumber } from '../input/typed-values';
import { listOf } from '../language/grammar';
import { SHAPES } from '../physics/block';
import { PRESET_NAMES } from '../physics/presets';

const MOST_WORKERS = 64;

/** An option whose complaints name its flag. */
export function option(
  flags: string,
  description: string,
  read: (text: string) => unknown,
): Option {
  const [flag] = flags.split(' ');
  return new Option(flags, description).argParser((text) => within(flag!, () => read(text)));
}

export function choiceOption(
  flags: string,
  description: string,
  choices: readonly string[],
): Option {
  return option(flags, `${description}: ${listOf(choices)}`, (text) => readChoice(text, choices));
}

export function countOption(flags: string, description: string, most: number): Option {
  return option(flags, description, (text) => readWholeNumber(text, 1, most));
}

/** Its complaint does not repeat the text, which may hold a password. */
export function readUrl(text: string, schemes = ['http', 'https']): URL {
  const url = URL.parse(text);
  if (url && schemes.includes(url.protocol.slice(0, -1))) return url;
  throw new InputError(
    `must be a URL that begins with ${listOf(schemes.map((each) => `${each}://`))}`,
  );
}

export const jsonOption = () => new Option('--json', 'print one JSON value');

export const seedOption = () =>
  option('--seed <number>', 'the same seed gives the same output', (text) =>
    readWholeNumber(text, 0, LARGEST_SEED),
  ).default(1);

export const workersOption = () =>
  countOption('--workers <number>', 'how many threads to use', MOST_WORKERS).default(
    availableParallelism(),
    'one a core',
  );

export const presetOption = () =>
  new Option('--preset <name|file>', `a preset file, or ${listOf(PRESET_NAMES)}`).default(
    'standard',
  );

export const shapeOption = () =>
  choiceOption('--shape <shape>', 'the blocks', SHAPES).default('hex');

export const handOption = (description: string) =>
  choiceOption('--hand <hand>', description, HAND_LEVELS);
