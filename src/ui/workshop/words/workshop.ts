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
  failed: (cause: string) =>
    `A background worker stopped, so the run is incomplete${cause ? ` (${cause})` : ''}. Try again, or reload the page.`,
};

export type Words = typeof english;
export const workshopText = translated(english, { 'zh-TW': chinese });
