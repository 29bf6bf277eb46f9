import { useLayoutEffect, useRef, useState } from 'react';

/**
 * Whether an element holds more than it shows. Keys can scroll it only if it then takes focus.
 * It is measured again when its size or its count of `items` changes.
 */
export function useOverflows<E extends HTMLElement>(items = 1) {
  const ref = useRef<E>(null);
  const [overflows, setOverflows] = useState(false);
  useLayoutEffect(() => {
    const element = ref.current!;
    const observer = new ResizeObserver(() =>
      setOverflows(
        element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth,
      ),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [items]);
  return [ref, overflows] as const;
}
