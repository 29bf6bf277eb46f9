import type { HandLevel } from '../../../hands/hand';
import { translated } from '../../../language/translated';
import { workshop as chinese } from './workshop.zh-TW';

/** What all parts of the workshop say. */
const english = {
  leave: 'Back to the shelf',
  parts: {
    players: { tab: 'Players', title: 'Who is playing?' },
    tower: { tab: 'Tower', title: 'Tower Lab' },
    deck: { tab: 'Deck', title: 'Deck editor' },
    games: { tab: 'Games', title: 'Game Lab' },
  },
  game: 'Game',
  deck: 'Deck',
  quick: { name: 'Quick game', about: 'Our variant' },
  hands: {
    novice: 'Novice',
    regular: 'Regular',
    expert: 'Expert',
  } satisfies Record<HandLevel, string>,
  stop: 'Stop',
  badSeed: (largest: number) =>
    `The seed must be a whole number from 0 to ${largest}. The same seed gives the same results.`,
  method: {
    odds: 'On the odds, each block lands with its hand’s errors on the tower as it stands, and a model of the physics draws whether it falls. It knows the preset and the handicaps, and is far quicker.',
    physics:
      'In the physics, every block is stacked as it is at the table, which takes much longer.',
    'physics-for-bumps':
      'This preset has table bumps, which only the physics can judge. That takes much longer.',
  },
  failed: (cause: string) =>
    `A background worker stopped, so the run is incomplete${cause ? ` (${cause})` : ''}. Try again, or reload the page.`,
};

export type Words = typeof english;
export const workshopText = translated(english, { 'zh-TW': chinese });
