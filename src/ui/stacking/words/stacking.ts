import { chance, counted, listed } from '../../../language/grammar';
import { translated } from '../../../language/translated';
import type { Face, Shape } from '../../../physics/block';
import type { Collapse } from '../../../physics/motion';
import type { Effect, Odds } from '../block-risk';
import type { Offset, TowerReport } from '../tower-report';
import { stacking as chinese } from './stacking.zh-TW';

const NOUNS: Record<Shape, string> = { hex: 'block', cube: 'cube' };
const NAMES: Record<Shape, string> = { hex: 'Block', cube: 'Cube' };

/** People count blocks from 1, so the joint's own number names the block under it. */
const jointName = (joint: number, block: string) =>
  joint === 0 ? 'at the table' : `between ${block}s ${joint} and ${joint + 1}`;

function reason({ cause, joint }: Collapse, shape: Shape): string {
  const block = NOUNS[shape];
  const where = jointName(joint, block);
  switch (cause) {
    case 'missed':
      return `The new ${block} did not stay on top.`;
    case 'overbalanced':
      return joint === 0
        ? `Its weight hung past the edge of the bottom ${block}.`
        : `The weight above ${block} ${joint} hung past its edge.`;
    case 'leaned':
      return `It leaned on the soft table until it parted ${where}.`;
    case 'knocked':
      return `The new ${block} knocked it, and it parted ${where}.`;
    case 'bumped':
      return `The table was bumped, and it parted ${where}.`;
  }
}

/** Less than this many hundredths of a width is not worth a word. */
const NEGLIGIBLE = 2;

/** Such as "12% to the left and 4% towards you", or nothing. */
function way({ right, near }: Offset): string {
  const along = (share: number, more: string, less: string) =>
    Math.abs(share) < NEGLIGIBLE ? [] : [`${Math.abs(share)}% ${share > 0 ? more : less}`];
  return listed([
    ...along(right, 'to the right', 'to the left'),
    ...along(near, 'towards you', 'away from you'),
  ]);
}

function report({ top, lean, weakestJoint, steady }: TowerReport, shape: Shape): string {
  const block = NOUNS[shape];
  const sits = way(top) ? `${way(top)} on the one below` : 'squarely on the one below';
  const stands = way(lean) ? `leans ${way(lean)}` : 'stands straight';
  const weakest = jointName(weakestJoint, block);
  return `The top ${block} sits ${sits}. The tower ${stands}, and is weakest ${weakest}. To steady it, aim ${way(steady) || 'at the middle'}.`;
}

const VERDICTS = { steadier: 'steadier', same: 'no change', worse: 'worse' };

function sizeOf({ measure, actual, centred }: Effect): string {
  if (measure === 'risk') return `${chance(actual)} risk, against ${chance(centred)} if centred`;
  const more = actual > centred ? 'more' : 'less';
  return `${Math.round(100 * Math.abs(actual - centred))}% of a width ${more} to spare than if centred`;
}

function aim(offset: Offset, face: Face | null): string {
  const aimed = way(offset) ? `Aimed ${way(offset)}` : 'Aimed at the middle';
  return face ? `${aimed}, ${face === 'flat' ? 'lying flat' : 'upright'}.` : `${aimed}.`;
}

const english = {
  stage: 'The tower',
  blocks: (count: number, shape: Shape) => counted(count, NOUNS[shape]),
  height: (count: number, shape: Shape) =>
    count === 0 ? `No ${NOUNS[shape]}s yet` : `${counted(count, NOUNS[shape])} high`,
  risk: (risk: number) => `${chance(risk)} risk`,
  thisBlock: (shape: Shape) => `This ${NOUNS[shape]}`,
  nextBlock: (shape: Shape) => `Your next ${NOUNS[shape]}`,
  /** `rival` is `null` when the same hand stacks again. */
  afterIt: (rival: string | null) => (rival ? `Next: ${rival}` : 'The one after'),
  odds: ({ now, next }: Odds, rival: string | null) =>
    `${chance(now)} risk, and then ${chance(next)} for ${rival ?? 'the one after'}.`,
  effect: {
    verdict: ({ verdict }: Effect, shape: Shape) => `Last ${NOUNS[shape]}: ${VERDICTS[verdict]}`,
    size: sizeOf,
  },
  marks: {
    weakest: 'Weakest',
    steady: 'Steadies',
    left: 'Leans left',
    right: 'Leans right',
    near: 'Leans to you',
    far: 'Leans away',
  },
  assisted: {
    question: (name: string | null) => (name ? `${name}: where to?` : 'Where to?'),
    whichWayUp: 'Which way up',
    faces: { flat: 'Flat', upright: 'Upright' } satisfies Record<Face, string>,
    spots: { steady: 'Steady', middle: 'Middle', nasty: 'Nasty' },
    after: (risk: number, rival: string | null) => `${rival ?? 'Next'}: ${chance(risk)}`,
  },
  report,
  aim,
  hand: 'Stacking controls',
  handKeys:
    'Each press of an arrow key aims by 2% of a width, or by 10% with Shift. Hold Space to lower, and let go at the knock. Escape lifts again.',
  topView: 'The top of the tower and what the hand holds, seen from above',
  sideView: 'The tower, seen from the side',
  gap: 'Gap',
  secondsLeft: (seconds: number) => `${seconds} s left`,
  lower: 'Hold to lower',
  turnLeft: 'Turn anticlockwise',
  turnRight: 'Turn clockwise',
  flip: 'Flip',
  hints: {
    hovering: 'Aim, then lower on green to land in the calm.',
    slipped: 'Hold to lower, and let go when it lands.',
    lowering: 'Keep holding until it lands.',
    touching: 'Let go!',
    settling: 'Settling…',
  },
  mouseGuide: 'Point in the ring and hold. The wheel turns.',
  keyGuide: [
    { keys: ['Arrows'], does: 'Aim' },
    { keys: ['Space'], does: 'Lower' },
    { keys: ['Esc'], does: 'Lift' },
    { keys: ['Q', 'E'], does: 'Turn' },
    { keys: ['F'], does: 'Flip' },
    { keys: ['A', 'D'], does: 'Look' },
  ],
  gestureGuide: ['Drag on the tower to aim.', 'Drag beside it to look.', 'Slide off to lift.'],
  xRay: {
    title: 'Load · margin',
    key: 'The blocks that each joint carries, and how far their weight is from its edge.',
    joints: 'Load and margin of each joint, from the table up',
    joint: (load: number, margin: number, weakest: boolean) =>
      `${load} · ${String(Math.round(100 * margin)).replace('-', '−')}%${weakest ? ' weakest' : ''}`,
  },
  graphics: {
    working: 'The 3D picture was interrupted, and is back. The game is as it was.',
    lost: 'The 3D picture was interrupted. Play goes on in flat views until it is back.',
    missing: 'This browser has no WebGL, so the tower is shown in flat views.',
  },
  dismiss: 'Dismiss',
  rerun: {
    watch: 'Watch again',
    lastFall: 'Watch the last fall',
    title: 'Slow motion',
    stop: 'Stop watching',
  },
  collapse: {
    title: ({ cause, height }: Collapse, shape: Shape) =>
      cause === 'missed'
        ? `${NAMES[shape]} ${height} fell off`
        : `The tower fell at ${counted(height, NOUNS[shape])}`,
    reason,
    continue: 'Continue',
  },
};

export type Words = typeof english;
export const stackingText = translated(english, { 'zh-TW': chinese });
