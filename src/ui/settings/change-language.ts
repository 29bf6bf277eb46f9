// A page keeps the language that it opened in, so a change of language is a reload.

import { createStore } from 'zustand/vanilla';
import type { LanguageTag } from '../../language/languages';
import { LANGUAGE, LANGUAGE_PARAMETER } from '../../language/page-language';
import { chosenLanguage } from '../../storage/settings';
import { reloadSafely } from '../kit/safe-reload';
import { shellText } from '../kit/words/shell';

/** It differs from the page's while a reload would lose something. */
export const wantedLanguage = createStore<LanguageTag>(() => LANGUAGE);

/** Marks the page with its language. One that the address asks for becomes the choice. */
export function adoptLanguage(): void {
  document.documentElement.lang = LANGUAGE;
  document.title = shellText.product;
  const address = new URL(location.href);
  if (!address.searchParams.has(LANGUAGE_PARAMETER)) return;
  chosenLanguage.setState({ tag: LANGUAGE });
  address.searchParams.delete(LANGUAGE_PARAMETER);
  history.replaceState(history.state, '', address);
}

/** Rejects, and changes nothing, if the page could not be loaded again. */
export async function wantLanguage(tag: LanguageTag): Promise<void> {
  await fetch(location.pathname);
  chosenLanguage.setState({ tag });
  wantedLanguage.setState(tag);
}

/** For a moment when no turn is interrupted. It asks first if an unsaved game would go. */
export function showWantedLanguage(): void {
  const wanted = wantedLanguage.getState();
  if (wanted === LANGUAGE) return;
  const address = new URL(location.href);
  address.searchParams.set(LANGUAGE_PARAMETER, wanted);
  reloadSafely(() => location.replace(address));
}
