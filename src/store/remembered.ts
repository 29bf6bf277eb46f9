import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';

/** Choices that this device keeps from one visit to the next. Every field needs a fallback. */
export function rememberedStore<Choices extends object>(
  name: string,
  schema: v.GenericSchema<unknown, Choices>,
): StoreApi<Choices> {
  const key = `carbon-tower:${name}`;
  const store = createStore<Choices>(() => {
    try {
      return v.parse(schema, JSON.parse(localStorage.getItem(key) ?? '{}'));
    } catch {
      return v.parse(schema, {});
    }
  });
  store.subscribe((chosen) => {
    try {
      localStorage.setItem(key, JSON.stringify(chosen));
    } catch {
      // The choice still holds for this visit, and the autosave already warns of blocked storage.
    }
  });
  return store;
}
