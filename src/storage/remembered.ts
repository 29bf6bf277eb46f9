import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { readDraft, readItem, watchItem, writeDraft, writeItem, type ItemName } from './kept';

/** Every field needs a fallback. */
type Schema<Choices> = v.GenericSchema<unknown, Choices>;

function parseOrDefault<Choices>(schema: Schema<Choices>, stored: unknown): Choices {
  const result = v.safeParse(schema, stored);
  return result.success ? result.output : v.parse(schema, {});
}

/**
 * Choices that this device keeps from one visit to the next, stored with the time of their last
 * change. If storage refuses a choice, it still holds for this visit.
 */
export function rememberedStore<Choices extends object>(
  name: ItemName,
  schema: Schema<Choices>,
): StoreApi<Choices> {
  let stored = parseOrDefault(schema, readItem(name));
  const store = createStore<Choices>(() => stored);
  store.subscribe((chosen) => {
    if (chosen !== stored) writeItem(name, { ...chosen, changedAt: Date.now() });
  });
  watchItem(name, () => {
    stored = parseOrDefault(schema, readItem(name));
    store.setState(stored, true);
  });
  return store;
}

/** Work in progress that outlasts Back and a reload, and ends with its tab. */
export function draftStore<Draft extends object>(
  name: string,
  schema: Schema<Draft>,
): StoreApi<Draft> {
  const store = createStore<Draft>(() => parseOrDefault(schema, readDraft(name)));
  store.subscribe((draft) => writeDraft(name, draft));
  return store;
}
