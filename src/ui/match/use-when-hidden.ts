import { useEffect, useEffectEvent } from 'react';

/** When another tab or app takes the screen, or the device goes to sleep. */
export function useWhenHidden(onHidden: () => void): void {
  const onChange = useEffectEvent(() => document.hidden && onHidden());
  useEffect(() => {
    document.addEventListener('visibilitychange', onChange);
    return () => document.removeEventListener('visibilitychange', onChange);
  }, []);
}
