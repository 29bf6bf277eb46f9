import * as v from 'valibot';
import { rememberedStore } from './remembered';

/** The tag is empty until a language is chosen, and the browser's holds. */
export const chosenLanguage = rememberedStore(
  'language',
  v.looseObject({ tag: v.fallback(v.string(), '') }),
);
