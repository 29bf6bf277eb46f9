import type { Measure, Medal } from '../../../../games/carbon/goal';
import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Shape } from '../../../../physics/block';
import type { Advice } from '../../../../solo/challenges/advice';
import type { Kind } from '../../../../solo/scenario';
import { goal as chinese } from './goal.zh-TW';

const NOUNS: Record<Shape, string> = { hex: 'block', cube: 'cube' };
const METALS = ['Bronze', 'Silver', 'Gold'];

const percent = (widths: number) => `${Math.round(100 * widths)}%`;

function terms([measure, target]: Medal, shape: Shape): string {
  const blocks = counted(target, NOUNS[shape]);
  switch (measure) {
    case 'stacked':
      return `Stack ${blocks}`;
    case 'height':
      return `Finish ${target.toFixed(1)} widths high`;
    case 'margin':
      return `Finish with a margin of ${percent(target)}`;
    case 'overhang':
      return `Finish with an overhang of ${percent(target)}`;
    case 'rivalTopples':
      return 'Have your rival topple it';
    case 'stars':
      return `Win ${counted(target, 'star')}`;
    case 'green':
      return `Make ${target} green energy in a turn`;
    case 'wins':
      return 'Win the game';
    case 'lead':
      return `Win by ${counted(target, 'star')}`;
    case 'blocks':
      return target === 0 ? `Stack no ${NOUNS[shape]}s` : `Stack at most ${blocks}`;
    case 'topples':
      return target === 0
        ? 'Never topple the tower'
        : `Topple it at most ${counted(target, 'time')}`;
    case 'rounds':
      return `Do it by round ${target}`;
  }
}

/** `null` where the figure would say nothing. */
function figure(measure: Measure, value: number): string | null {
  if (measure === 'wins' || measure === 'rivalTopples') return null;
  if (measure === 'margin' || measure === 'overhang') return percent(value);
  return measure === 'height' ? value.toFixed(1) : String(value);
}

const english = {
  goal: 'Goal',
  challenges: 'Challenges',
  kinds: {
    stacking: 'Stacking puzzle',
    turn: 'One-turn puzzle',
    game: 'Game with a twist',
  } satisfies Record<Kind, string>,
  metals: METALS,
  terms,
  figure,
  now: (shown: string) => `now ${shown}`,
  yours: (shown: string) => `you: ${shown}`,
  states: { won: 'won', open: 'not yet won', lost: 'missed' },
  idea: 'The idea',

  stack: (block: number, of: number, shape: Shape) => `Stack ${NOUNS[shape]} ${block} of ${of}.`,
  rivalStacks: (name: string) => `${name} is stacking.`,
  fallen: 'The tower is down.',
  assist: 'Stack for me',
  follow: 'Place it so',
  advice: {
    steady: 'Put this one on the spot that steadies the tower.',
    'keep-true': 'The tower stands well. Keep this one in the middle.',
    'stay-flat': 'Lay this one flat on the steady spot. The upright ones can wait.',
    'stand-up': 'Stand this one upright, on the steady spot.',
    'hold-back': 'Keep this one in the middle. A step now would move all that comes after.',
    'step-out': 'Step out now, about a fifth of a width, the way the tower leans.',
    'set-trap': 'This is your last of the turn: leave the tower awkward, but standing.',
  } satisfies Record<Advice['why'], string>,

  result: 'Result',
  verdict: (medals: number) => (medals === 0 ? 'No medal this time' : `${METALS[medals - 1]}!`),
  newBest: 'Your best yet.',
  best: (medals: number) => `Your best is still ${METALS[medals - 1]!.toLowerCase()}.`,
  stars: (own: number, rivals: number) => `${counted(own, 'star')} to your rival’s ${rivals}.`,
  fell: 'The tower fell.',
  needs: (medal: number, what: string) =>
    `For ${METALS[medal]!.toLowerCase()}: ${what[0]!.toLowerCase()}${what.slice(1)}.`,
  practice: 'This game is a copy, so its medals are not counted.',
  notKept: 'Storage is full or blocked, so these medals last only until the page is closed.',
  again: 'Try again',
  next: (title: string) => `Next: ${title}`,
  toMap: 'Map',
  scores: 'Scores and review',
};

export type Words = typeof english;
export const goalText = translated(english, { 'zh-TW': chinese });
