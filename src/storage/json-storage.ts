export const PREFIX = 'carbon-tower:';

/** JSON by name in a storage that may be full or blocked, so that even naming it can throw. */
export function jsonIn<Name extends string>(storage: () => Storage) {
  return {
    /** `undefined` if it is missing or is not JSON. */
    read(name: Name): unknown {
      try {
        return JSON.parse(storage().getItem(PREFIX + name) ?? '');
      } catch {
        return undefined;
      }
    },
    /** `undefined` removes it. Answers false if storage refused. */
    write(name: Name, value: unknown): boolean {
      try {
        if (value === undefined) storage().removeItem(PREFIX + name);
        else storage().setItem(PREFIX + name, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}
