// A language is one file with two exports. Under two queries it is two modules to the bundler, which
// keeps in each only what its export needs.

import type { FirstPart, SecondPart } from './language';
import type { LanguageTag } from './languages';

const FIRST = import.meta.glob<FirstPart>('../translations/*.ts', {
  query: '?first',
  import: 'first',
});
const SECOND = import.meta.glob<SecondPart>('../translations/*.ts', {
  query: '?second',
  import: 'second',
});

const fileOf = (tag: LanguageTag) => `../translations/${tag}.ts`;

/** English has no file, and gives nothing: it is in the catalogues. */
export const loadFirstPart = async (tag: LanguageTag) => FIRST[fileOf(tag)]?.();
export const loadSecondPart = async (tag: LanguageTag) => SECOND[fileOf(tag)]?.();
