import type { SavedPreset } from '../../../../storage/saved-presets';
import { titleOf } from '../../../kit/preset-names';
import { tellApart } from '../../../kit/tell-apart';

/** What to call each saved preset that is not damaged. Namesakes are numbered, as in game set-up. */
export function titlesOf(saved: readonly SavedPreset[]): Map<SavedPreset, string> {
  const whole = saved.filter((entry) => entry.preset !== null);
  const titles = tellApart(whole.map(({ preset }) => titleOf(preset)));
  return new Map(whole.map((entry, row) => [entry, titles[row]!]));
}
