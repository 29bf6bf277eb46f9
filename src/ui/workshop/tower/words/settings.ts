import { counted } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { Face, Shape } from '../../../../physics/block';
import { labSettings as chinese } from './settings.zh-TW';

const FIGURE = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 3 });
const PERCENT = new Intl.NumberFormat('en-GB', { style: 'percent', maximumFractionDigits: 1 });

const figure = (value: number) => FIGURE.format(value);
const percent = (share: number) => PERCENT.format(share);

/** Lengths are shown as a share of a block's width, which anyone can picture. */
const length = { value: (widths: number) => `${percent(widths)} of a block`, end: percent };

const shapes = { hex: 'Hexagons', cube: 'Cubes' } satisfies Record<Shape, string>;
const faces = { flat: 'Flat', upright: 'Upright' } satisfies Record<Face, string>;

const english = {
  label: 'Settings',
  shape: 'Shape of the blocks',
  shapes,
  borrowed: (shape: Shape) =>
    `This preset has no settings for ${shapes[shape].toLowerCase()}, so these are Standard’s. Change one to make them its own.`,
  cannotStand:
    'The starting tower cannot stand: it falls at a touch. Use fewer upright blocks, thicker ones or a firmer table.',
  duringPractice: 'Practice towers always use Standard, whatever is set here.',
  groups: { hand: 'The hand', blocks: 'The blocks', table: 'The table' },

  sway: { name: 'Sway', about: 'How far the hand drifts over an empty table.', ...length },
  swayPerBlock: {
    name: 'Sway with height',
    about: 'The sway that each block of the tower adds.',
    ...length,
  },
  swayPerSecond: {
    name: 'Sway with time',
    about: 'How fast the sway grows while you hover.',
    value: (share: number) => `${percent(share)} a second`,
    end: percent,
  },
  timeLimit: {
    name: 'Time limit',
    about: 'When it runs out, the hand lets go.',
    value: (seconds: number | null) => (seconds === null ? 'None' : counted(seconds, 'second')),
    end: (seconds: number | null) => (seconds === null ? 'None' : `${seconds} s`),
  },

  start: {
    name: 'Starting blocks',
    about: 'Set up for you, lowest first. Tap one to flip it.',
    value: (count: number) => counted(count, 'block'),
    end: figure,
    faces,
    block: (block: number, face: Face) => `Flip starting block ${block}, now ${faces[face]}`,
  },
  faces: {
    name: 'Faces allowed',
    about: 'An upright block stands on a narrow side.',
    rules: { any: 'Either', flat: 'Flat only', upright: 'Upright only' },
  },
  thickness: {
    name: 'Thickness',
    about: 'Thicker is taller when flat, steadier upright.',
    value: (widths: number) => `${percent(widths)} of the width`,
    end: percent,
  },
  friction: {
    name: 'Friction',
    about: 'Low is slippery, high is rubbery.',
    value: figure,
    end: figure,
  },

  tableSoftness: {
    name: 'Table softness',
    about: 'A soft table lets a tall tower wobble and lean.',
    value: (share: number) => (share === 0 ? 'Rigid' : percent(share)),
    end: percent,
  },
  chance: {
    name: 'Table bumps',
    about: 'The chance of a jolt before each action in a game. Trials leave bumps out.',
    value: (share: number) => (share === 0 ? 'Off' : `${percent(share)} of actions`),
    end: (share: number) => (share === 0 ? 'Off' : percent(share)),
  },
  strength: {
    name: 'Bump size',
    about: 'How far the table jumps. Try “Bump the table”.',
    ...length,
  },
};

export type Words = typeof english;
export const labSettingsText = translated(english, { 'zh-TW': chinese });
