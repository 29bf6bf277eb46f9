import { useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An element's size in pixels, which is known before it is painted at that size. */
export function useSize<Box extends HTMLElement>() {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState<Size | null>(null);

  useLayoutEffect(() => {
    const box = ref.current!;
    function measure() {
      const { offsetWidth: width, offsetHeight: height } = box;
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    }
    measure();
    // Left to itself, React would first let a frame be painted for the old size.
    const observer = new ResizeObserver(() => flushSync(measure));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  return [ref, size] as const;
}
