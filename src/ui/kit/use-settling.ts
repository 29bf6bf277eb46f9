import { useEffect, useState } from 'react';

/** Longer than the gap within a double tap. */
const SETTLE_MS = 550;

/** True for a moment after each call of `settle`, during which a control should be deaf. */
export function useSettling(atFirst: boolean): [settling: boolean, settle: () => void] {
  const [settling, setSettling] = useState(atFirst);

  useEffect(() => {
    if (!settling) return undefined;
    const timer = setTimeout(() => setSettling(false), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [settling]);

  return [settling, () => setSettling(true)];
}
