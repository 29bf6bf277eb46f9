import { BLOCKS_IN_BOX } from '../../physics/units';
import { jointViews } from '../../scene/joint-views';
import styles from './JointLabels.module.css';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import { useEachFrame } from './use-each-frame';
import { stackingText } from './words/stacking';

const text = stackingText.xRay;

/** From a block's centre to its label, in widths: clear of the plate, yet not under the controls. */
const CLEARANCE = 0.58;

/** The X-ray's figures, each beside its joint. */
export function JointLabels({ stage }: { readonly stage: Stage }) {
  const list = useEachFrame(stage, (element: HTMLOListElement, state: StageState) => {
    const { settings, poses, view } = state;
    const joints = jointViews(settings, poses);
    const least = Math.min(...joints.map(({ margin }) => margin));
    const weakest = joints.find(({ margin }) => margin === least);
    element.querySelectorAll('li').forEach((label, block) => {
      const joint = joints[block];
      label.hidden = !joint;
      if (!joint) return;
      const [x, , z] = poses[Math.max(0, block - 1)]!;
      const spot = stage.rig.onScreenNow([
        x + CLEARANCE * Math.cos(view.bearing),
        joint.y,
        z - CLEARANCE * Math.sin(view.bearing),
      ]);
      label.style.translate = `${spot.x - state.boxLeft}px ${spot.y - state.boxTop}px`;
      label.dataset.strain = joint.strain;
      label.textContent = text.joint(joint.load, joint.margin, joint === weakest);
    });
  });
  return (
    <ol ref={list} className={styles.labels} aria-label={text.joints}>
      {Array.from({ length: BLOCKS_IN_BOX }, (_, block) => (
        <li key={block} />
      ))}
    </ol>
  );
}
