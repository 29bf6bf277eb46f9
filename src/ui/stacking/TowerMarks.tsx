import { collarPath } from './marks';
import { setPaths } from './outlines';
import { projectionOf } from './projection';
import type { Stage } from './stage';
import styles from './TowerMarks.module.css';
import { useEachFrame } from './use-each-frame';

/** Marks on the tower itself, over the scene or the flat view alike. */
export function TowerMarks({ stage }: { readonly stage: Stage }) {
  const drawing = useEachFrame(stage, (svg: SVGSVGElement, state) => {
    const { settings: form, tower, poses, bearing, fall, marksJoint } = state;
    const canvas = { form, tower, poses, bearing, project: projectionOf(stage.rig, state) };
    setPaths(svg, fall && marksJoint ? { broken: collarPath(canvas, fall.why.joint) } : {});
  });
  return (
    <svg ref={drawing} className={styles.marks} aria-hidden>
      <path data-part="broken" className={styles.halo} />
      <path data-part="broken" className={styles.broken} />
    </svg>
  );
}
