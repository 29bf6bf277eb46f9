import { createContext, use, type CSSProperties, type ReactNode } from 'react';
import { useSize } from '../../../kit/use-size';
import styles from './Frame.module.css';
import { layoutFor } from './layout';

const CompactContext = createContext(false);

export function useCompact(): boolean {
  return use(CompactContext);
}

/** Fills its parent, and tells the styles inside which arrangement there is room for. */
export function Frame({ children }: { readonly children: ReactNode }) {
  const [frame, room] = useSize<HTMLDivElement>();
  const [ruler, rem] = useSize<HTMLDivElement>();
  const layout = room && rem && layoutFor(room, rem.width);
  return (
    <div
      ref={frame}
      className={styles.frame}
      style={layout ? ({ '--unit': `${layout.unit}px` } as CSSProperties) : undefined}
      data-orientation={layout?.orientation}
      data-cramped={layout?.cramped}
      data-compact={layout?.compact}
    >
      <div ref={ruler} className={styles.ruler} />
      {layout && <CompactContext value={layout.compact}>{children}</CompactContext>}
    </div>
  );
}
