import type { StyleId } from '../../../../../games/carbon/rivals';
import { translated } from '../../../../../language/translated';
import { profiles as chinese } from './profiles.zh-TW';

const english = {
  coal: {
    habit: 'Burns coal whenever he can, and goes cleaner only grudgingly.',
    counter: 'Leave him a tall tower, or take the coal plants first.',
  },
  green: {
    habit: 'Builds sun, wind and water, and seldom needs the tower.',
    counter: 'She starts slowly: win cities early, and take the green plants first.',
  },
  traps: {
    habit: 'Piles the tower high, and sets the last piece askew for you.',
    counter: 'Nuclear and green power stack nothing. Let her meet her own tower.',
  },
  nuclear: {
    habit: 'Hoards nuclear fuel, then makes a great burst with no smoke.',
    counter: 'Take the nuclear fuel from the supply before he does.',
  },
  events: {
    habit: 'Snaps up every event, and cannot resist playing it.',
    counter: 'Take the events first. When you lead in cities, spend cards before they are taxed.',
  },
  'big-cities': {
    habit: 'Scorns small cities, and risks any tower for the biggest.',
    counter: 'Sweep up what he leaves, and hand him a tall tower.',
  },
} satisfies Record<StyleId, object>;

export type Words = typeof english;
export const profileText = translated(english, { 'zh-TW': chinese });
