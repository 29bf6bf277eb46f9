import type { HandicapName } from '../../../hands/handicaps';
import { translated } from '../../../language/translated';
import { difficulty as chinese } from './difficulty.zh-TW';

/** What game set-up and the Tower Lab both say about presets and handicaps. */
const english = {
  workshop: 'Workshop',
  lab: 'Tower Lab',
  aboutWorkshop: 'Tune the tower and the deck',
  preset: 'Preset',
  builtIn: 'The presets in the box',
  bumps: 'Table bumps',
  aboutBumps: 'Now and then, a jolt between actions.',
  unnamedPreset: 'Unnamed preset',
  handicaps: {
    none: 'No help',
    light: 'Light help',
    fair: 'Fair help',
    strong: 'Strong help',
  } satisfies Record<HandicapName, string>,
};

export type Words = typeof english;
export const difficultyText = translated(english, { 'zh-TW': chinese });
