import { strainAt } from '../../scene/joint-views';
import { collarPath, readingMarks, type Label } from './marks';
import { setPaths } from './outlines';
import { projectionOf } from './projection';
import type { Stage } from './stage';
import styles from './TowerMarks.module.css';
import { useEachFrame } from './use-each-frame';
import { stackingText } from './words/stacking';

const LABELS = ['weakest', 'lean', 'steady'] as const;
/** The share of the stage's height that the notes in its wings may reach down to. */
const NOTES_DEPTH = 0.55;

function setLabel(element: SVGTextElement, label: Label | undefined, height: number): void {
  const words = label ? stackingText.marks[label.says] : '';
  if (element.textContent !== words) element.textContent = words;
  if (!label) return;
  element.setAttribute('transform', `translate(${label.x.toFixed()} ${label.z.toFixed()})`);
  element.dataset.high = String(label.z < NOTES_DEPTH * height);
  element.setAttribute('text-anchor', label.side > 0 ? 'start' : 'end');
}

/** `read` marks the lean and the weakest joint. `advise` adds the steadying spot. */
type Marking = 'none' | 'read' | 'advise';

/** Marks on the tower itself, over the scene or the flat view alike. */
export function TowerMarks({ stage, marking }: { stage: Stage; marking: Marking }) {
  const drawing = useEachFrame(stage, (svg: SVGSVGElement, state) => {
    const { settings: form, tower, poses, bearing, reading, fall, marksJoint, xRay } = state;
    const canvas = { form, tower, poses, bearing, project: projectionOf(stage.rig, state) };
    const shown = marking !== 'none' && !fall && !xRay;
    const marks = shown ? readingMarks(canvas, reading, marking === 'advise') : null;
    const broken = fall && marksJoint ? collarPath(canvas, fall.why.joint) : '';
    setPaths(svg, { ...marks?.paths, broken });
    svg.dataset.strain = strainAt(reading.weakest?.margin ?? Infinity);
    svg
      .querySelectorAll('text')
      .forEach((text, i) => setLabel(text, marks?.labels[LABELS[i]!], state.view.height));
  });
  return (
    <svg ref={drawing} className={styles.marks} data-marking={marking} aria-hidden>
      {(['weakest', 'lean', 'steady', 'broken'] as const).map((part) => (
        <g key={part} className={styles[part]}>
          <path data-part={part} className={styles.halo} />
          <path data-part={part} />
        </g>
      ))}
      <path data-part="leader" className={styles.leader} />
      {LABELS.map((label) => (
        <text key={label} className={styles[label]} />
      ))}
    </svg>
  );
}
