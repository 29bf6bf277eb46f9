import { highestPoint } from '../../physics/block';
import { centreOf } from '../../physics/statics';
import { HAND_LEEWAY } from '../../scene/shots';
import { stackingText } from '../text/stacking';
import { seenFrom } from './bearing';
import { setPaths, sidePath } from './outlines';
import styles from './SideView.module.css';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import { useEachFrame } from './use-each-frame';

/** Over the tower, for the hand. */
const HEADROOM = 2.2;

function paint(drawing: SVGSVGElement, state: StageState) {
  const { settings, poses, tower, held, collapse, bearing } = state;
  const span = highestPoint(settings, tower) + HEADROOM;
  const only = (block: number) => sidePath(settings, poses.slice(block, block + 1), bearing);
  const asides = (collapse ? poses : tower).map((pose) => seenFrom(bearing, centreOf(pose)).x);
  const half = Math.max(HAND_LEEWAY, ...asides.map((aside) => Math.abs(aside) + 1));
  drawing.setAttribute('viewBox', `${-half} ${-span} ${2 * half} ${span * 1.06}`);
  setPaths(drawing, {
    table: `M${-span - half} 0H${span + half}`,
    blocks: sidePath(settings, poses, bearing),
    ...(held && { held: only(poses.length - 1) }),
    ...(collapse && { culprit: only(collapse.joint) }),
  });
}

/** The tower drawn flat, for when there is no WebGL. */
export function SideView({ stage }: { readonly stage: Stage }) {
  const drawing = useEachFrame(stage, paint);
  return (
    <svg
      ref={drawing}
      className={styles.view}
      preserveAspectRatio="xMidYMax"
      role="img"
      aria-label={stackingText.sideView}
    >
      <path data-part="table" />
      <path data-part="blocks" className={styles.blocks} />
      <path data-part="held" className={styles.held} />
      <path data-part="culprit" className={styles.culprit} />
    </svg>
  );
}
