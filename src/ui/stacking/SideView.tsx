import { corners, type Pose } from '../../physics/block';
import { hull } from '../../physics/plane';
import { polygonPath, setPaths } from './outlines';
import { projectionOf } from './projection';
import styles from './SideView.module.css';
import type { Stage } from './stage';
import { useEachFrame } from './use-each-frame';
import { stackingText } from './words/stacking';

/** The tower drawn flat, for when there is no WebGL. */
export function SideView({ stage }: { readonly stage: Stage }) {
  const drawing = useEachFrame(stage, (svg: SVGSVGElement, state) => {
    const { settings, poses, held, collapse, view } = state;
    const project = projectionOf(stage.rig, state);
    const outline = (pose?: Pose) =>
      pose ? polygonPath(hull(corners(settings, pose).map(project))) : '';
    setPaths(svg, {
      table: `M0 ${project([0, 0, 0]).z}h${view.width}`,
      blocks: poses.map(outline).join(''),
      ...(held && { held: outline(poses.at(-1)) }),
      ...(collapse && { culprit: outline(poses[collapse.joint]) }),
    });
  });
  return (
    <svg ref={drawing} className={styles.view} role="img" aria-label={stackingText.sideView}>
      <path data-part="table" />
      <path data-part="blocks" />
      <path data-part="held" className={styles.held} />
      <path data-part="culprit" className={styles.culprit} />
    </svg>
  );
}
