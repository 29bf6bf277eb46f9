import { chacha20 } from '@noble/ciphers/chacha.js';
import { hexToBytes } from '@noble/ciphers/utils.js';

/**
 * What a game is dealt from: a 32-bit number, or a key of 64 hex digits. A number is easy to share,
 * but can be worked out from a few cards. A key cannot.
 */
export type Seed = number | string;

/** A generator's whole state. Plain JSON, so that it can live in a game's. */
export type RandomWord = number | { readonly key: string; readonly drawn: number };

export interface Random {
  word: RandomWord;
}

const GOLDEN_STEP = 0x9e3779b9;
const WORDS = 0x1_0000_0000;

/** The 32-bit finaliser of MurmurHash3: neighbouring inputs give unrelated outputs. */
function scramble(word: number): number {
  const first = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** One seed from several whole numbers, such as a game's seed and a move's number. */
export function deriveSeed(...parts: readonly number[]): number {
  return parts.reduce((seed, part) => scramble((seed ^ scramble(part)) + GOLDEN_STEP), 0);
}

/** Word number `index` of one of a key's 256 streams. No word tells anything of another. */
export function keyedWord(key: string, stream: number, index: number): number {
  const nonce = new Uint8Array(12).fill(stream);
  const bytes = chacha20(hexToBytes(key), nonce, new Uint8Array(4), undefined, index);
  return new DataView(bytes.buffer).getUint32(0);
}

export function createRandom(seed: Seed): Random {
  return { word: typeof seed === 'number' ? deriveSeed(seed) : { key: seed, drawn: 0 } };
}

/** Uniform in [0, 1). Advances the generator. */
export function nextFraction(random: Random): number {
  const { word } = random;
  if (typeof word === 'number') {
    random.word = (word + GOLDEN_STEP) >>> 0;
    return scramble(random.word) / WORDS;
  }
  random.word = { ...word, drawn: word.drawn + 1 };
  return keyedWord(word.key, 0, word.drawn) / WORDS;
}

/** The state of another generator, which does not repeat this one. */
export function branchOf({ word }: Random): RandomWord {
  return typeof word === 'number' ? deriveSeed(word) : keyedWord(word.key, 0, word.drawn);
}

/** Uniform among 0 to `count - 1`. Advances the generator. */
export function nextIndex(random: Random, count: number): number {
  return Math.floor(nextFraction(random) * count);
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  if (choices.length === 0) throw new RangeError('There is nothing to pick from.');
  return choices[nextIndex(random, choices.length)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = nextIndex(random, last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}
