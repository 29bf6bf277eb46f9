const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Where two JSON values first differ, or `null` if they do not. The order of keys is no difference. */
export function firstDifference(a: unknown, b: unknown, place = 'value'): string | null {
  if (a === b) return null;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return place;
  for (const key of new Set([...Object.keys(a), ...Object.keys(b)])) {
    const inner = Array.isArray(a) ? `${place}[${key}]` : `${place}.${key}`;
    const found = firstDifference(a[key], b[key], inner);
    if (found) return found;
  }
  return null;
}
