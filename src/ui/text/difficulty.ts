import type { HandicapName } from '../../hands/handicaps';
import { translated } from '../../translation/translated';

/** What game set-up and the Tower Lab both say about presets and handicaps. */
export const difficultyText = translated('difficulty', {
  lab: 'Tower Lab',
  aboutLab: 'Tune how hard the tower is',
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
  remembered: (person: string, handicap: string) => `${person}: ${handicap.toLowerCase()}`,
});
