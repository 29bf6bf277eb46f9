import { Maximize, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../../kit/Button';
import { followArrow } from '../../../kit/table/arrow-keys';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { gridMapText as text } from '../words/map';
import type { Point } from './chart/geometry';
import styles from './MapView.module.css';
import type { Camera } from './use-camera';

const ZOOM_STEP = 1.5;

interface ViewportProps {
  readonly camera: Camera;
  /** What is said of a point of the chart. It keeps out of that point's way. */
  readonly caption: { readonly words: string; readonly of: Point } | null;
  /** A tap that met no city. */
  readonly onMiss: () => void;
  /** In the chart's units. */
  readonly children: ReactNode;
}

/** The window on the board, with the buttons and keys that move it. */
export function Viewport({ camera, caption, onMiss, children }: ViewportProps) {
  const { ref, edge, fit, zoomBy, isLow } = camera;
  const closer = () => zoomBy(ZOOM_STEP);
  const further = () => zoomBy(1 / ZOOM_STEP);
  useShortcuts({ '+': closer, '=': closer, '-': further, '0': fit });

  return (
    <div className={styles.map} role="group" aria-label={text.label} data-edge={edge}>
      <div
        ref={ref}
        className={styles.pane}
        role="presentation"
        onKeyDown={followArrow}
        onClick={({ target }) => target === ref.current && onMiss()}
      >
        <div className={styles.board}>{children}</div>
      </div>
      {caption && (
        <p className={styles.caption} data-high={isLow(caption.of) ? '' : undefined} aria-hidden>
          {caption.words}
        </p>
      )}
      <div className={styles.buttons}>
        <IconButton label={text.zoomIn} icon={Plus} onClick={closer} />
        <IconButton label={text.zoomOut} icon={Minus} onClick={further} />
        <IconButton label={text.fit} icon={Maximize} onClick={fit} />
      </div>
    </div>
  );
}
