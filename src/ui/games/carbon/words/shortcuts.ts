import { translated } from '../../../../language/translated';
import type { Shape } from '../../../../physics/block';
import type { ShortcutGroup } from '../../../kit/help/help';
import { carbonShortcuts as chinese } from './shortcuts.zh-TW';

const english = {
  table: {
    title: 'At the table',
    shortcuts: [
      { keys: ['Arrows'], does: 'Move between cards' },
      { keys: ['Enter', 'Space'], does: 'Pick a card up, then confirm' },
      { keys: ['I'], does: 'Read the card in full' },
      { keys: ['S'], does: 'Go to the supply' },
      { keys: ['C'], does: 'Go to the cities' },
      { keys: ['P'], does: 'Go to your plants' },
      { keys: ['Y'], does: 'Go to your hand' },
      { keys: ['R'], does: 'Go to your rivals' },
    ],
  } satisfies ShortcutGroup,
  tower: (shape: Shape): ShortcutGroup => ({
    title: 'At the tower',
    shortcuts: [
      { keys: ['Arrows'], does: 'Aim, in longer steps with Shift' },
      { keys: ['Space'], does: 'Hold to lower, let go to release' },
      { keys: ['Esc'], does: 'Lift the hand again' },
      { keys: ['Q', 'E'], does: 'Turn' },
      ...(shape === 'hex' ? [{ keys: ['F'], does: 'Flip between flat and upright' }] : []),
      { keys: ['A', 'D'], does: 'Look round the tower' },
    ],
  }),
};

export type Words = typeof english;
export const carbonShortcutsText = translated(english, { 'zh-TW': chinese });
