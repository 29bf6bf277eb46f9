import { ENGLISH, type LanguageTag } from './languages';
import { LANGUAGE } from './page-language';

/** A catalogue in the page's language. The compiler asks for a whole one in every language. */
export function translated<Words>(
  english: Words,
  others: Record<Exclude<LanguageTag, typeof ENGLISH>, NoInfer<Words>>,
): Words {
  return LANGUAGE === ENGLISH ? english : others[LANGUAGE];
}
