import { jsonIn } from '../storage/json-storage';
import { bestLanguage, ENGLISH, type LanguageTag } from './languages';

/** In a link, it chooses the language. It also carries a choice across a reload without storage. */
export const LANGUAGE_PARAMETER = 'lang';

function readersLanguage(): LanguageTag {
  const asked = new URLSearchParams(location.search).get(LANGUAGE_PARAMETER);
  const stored = jsonIn(() => localStorage).read('language') as { tag?: unknown } | undefined;
  const choices = [asked, stored?.tag].filter((tag) => typeof tag === 'string');
  return bestLanguage([...choices, ...navigator.languages]);
}

/** A page keeps the language that it opened in. Workers and the command line speak English. */
export const LANGUAGE = typeof document === 'undefined' ? ENGLISH : readersLanguage();
