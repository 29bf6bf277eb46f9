import * as v from 'valibot';
import { persist } from 'zustand/middleware';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { readItem, watchItem, writeItem, type ItemName } from './browser-storage';

/**
 * A store that this device keeps from one visit to the next. Every field of the schema needs a
 * fallback. If storage refuses a change, it still holds for this visit.
 */
export function persistedStore<State extends object>(
  name: ItemName,
  schema: v.GenericSchema<unknown, State>,
): StoreApi<State> {
  const defaults = () => v.parse(schema, {});
  const store = createStore<State>()(
    persist(defaults, {
      name,
      // The released form is flat, with the time by which a backup tells the later of two.
      storage: {
        getItem: () => ({ state: readItem(name) }),
        setItem: (_, { state }) => writeItem(name, { ...(state as State), changedAt: Date.now() }),
        removeItem: () => writeItem(name, undefined),
      },
      merge: (stored) => v.parse(v.fallback(schema, defaults), stored),
    }),
  );
  watchItem(name, store.persist.rehydrate);
  return store;
}

const CHANGED = v.object({ changedAt: v.number() });

/** When such a store was last written, or 0 if the item does not say. */
export const changedAt = (item: unknown) => (v.is(CHANGED, item) ? item.changedAt : 0);
