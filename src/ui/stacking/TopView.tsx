import type { HeldBlock } from '../../physics/motion';
import { ORIGIN, type Point } from '../../physics/plane';
import { centreOf, footprint, silhouette } from '../../physics/statics';
import { BREATH_TICKS } from '../../physics/sway';
import { offsetSeenFrom } from '../../scene/bearing';
import { CALM_TICKS, landsAtCalm, ticksToCue } from './calm';
import { circlePath, polygonPath, setPaths } from './outlines';
import type { Stage } from './stage';
import type { StageState } from './stage-state';
import styles from './TopView.module.css';
import { useEachFrame } from './use-each-frame';
import { stackingText } from './words/stacking';

/** The dial round the rim, in widths. Its bead goes round once a breath, and is at the top on cue. */
const DIAL_RADIUS = 0.88;

function onDial(ticksToGo: number): Point {
  const angle = (2 * Math.PI * ticksToGo) / BREATH_TICKS;
  return { x: -DIAL_RADIUS * Math.sin(angle), z: -DIAL_RADIUS * Math.cos(angle) };
}

const [CUE_OPENS, CUE_CLOSES] = [onDial(CALM_TICKS), onDial(-CALM_TICKS)];
const CUE = `M${CUE_OPENS.x} ${CUE_OPENS.z}A${DIAL_RADIUS} ${DIAL_RADIUS} 0 0 1 ${CUE_CLOSES.x} ${CUE_CLOSES.z}`;

function handPaths(held: HeldBlock, aim: Point) {
  return {
    widest: circlePath(aim, held.widestSway),
    sway: circlePath(aim, held.sway),
    aim: `M${aim.x - 0.05} ${aim.z}h.1m-.05-.05v.1`,
    bead: circlePath(onDial(ticksToCue(held)), 0.062),
  };
}

function paint(drawing: SVGSVGElement, state: StageState) {
  const { settings, poses, tower, held, bearing, reading } = state;
  const top = poses[tower.length - 1];
  const block = poses[tower.length];
  const middle = held?.home ?? (top ? centreOf(top) : ORIGIN);
  const seen = (point: Point) => offsetSeenFrom(bearing, middle, point);
  const path = (polygon: readonly Point[]) => polygonPath(polygon.map(seen));
  drawing.dataset.calm = String(held !== null && landsAtCalm(held));
  setPaths(drawing, {
    lower: tower.map((_, i) => path(silhouette(settings, poses[i]!))).join(''),
    ...(top && {
      top: path(footprint(settings, top, 'top')),
      spot: circlePath(seen(reading.steady), 0.06),
    }),
    ...(block && {
      block: path(footprint(settings, block, 'bottom')),
      centre: circlePath(seen(centreOf(block)), 0.03),
    }),
    ...(held && handPaths(held, seen(held.controls.aim))),
  });
}

/** The held block over the top face, the same way round as the camera sees them. It `advises` with the steadying spot. */
export function TopView({ stage, advises }: { stage: Stage; advises: boolean }) {
  const drawing = useEachFrame(stage, paint);
  return (
    <svg
      ref={drawing}
      className={styles.view}
      viewBox="-0.96 -0.96 1.92 1.92"
      role="img"
      aria-label={stackingText.topView}
    >
      <path data-part="lower" className={styles.lower} />
      <path data-part="top" className={styles.top} />
      <path data-part="block" className={styles.block} />
      <path data-part="top" className={styles.topEdge} />
      <path data-part="widest" className={styles.widest} />
      <path data-part="sway" className={styles.sway} />
      {advises && <path data-part="spot" className={styles.spot} />}
      <path data-part="aim" className={styles.aim} />
      <path data-part="centre" className={styles.centre} />
      <circle r={DIAL_RADIUS} className={styles.dial} />
      <path d={CUE} className={styles.cue} />
      <path data-part="bead" className={styles.bead} />
    </svg>
  );
}
