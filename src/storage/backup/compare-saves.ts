import { checkSave, type Save } from '../../files/save';
import { firstDifference } from '../../input/first-difference';
import { InputError } from '../../input/input-error';
import { summaryOf } from '../saves/save-summaries';
import { saveIn } from '../saves/saved-games';

/** What a backup's entry is to one that is here: nothing new, its successor, or another. */
export type Comparison = 'known' | 'newer' | 'different';

export const isSame = (a: unknown, b: unknown) => firstDifference(a, b) === null;

/** Opening a save migrates it, so two of different revisions can be compared. */
async function opened(entry: unknown): Promise<Save | null> {
  try {
    return await checkSave(saveIn(entry));
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

/** Whether `later` is the same deal, and begins with all the moves of `earlier`. */
function leadsTo(earlier: Save, later: Save): boolean {
  const upTo = earlier.record.moves.length;
  const course = ({ setup, record }: Save) => [
    setup.game,
    setup.key ?? setup.seed,
    record.options,
    record.moves.slice(0, upTo),
  ];
  return isSame(course(earlier), course(later));
}

/** The moves decide first, as two devices' clocks may disagree. */
export async function compareSaves(
  hereEntry: unknown,
  restoredEntry: unknown,
): Promise<Comparison> {
  if (isSame(saveIn(hereEntry), saveIn(restoredEntry))) return 'known';
  const [here, restored] = await Promise.all([opened(hereEntry), opened(restoredEntry)]);
  if (!here || !restored) return 'different';

  const savedAt = (entry: unknown) => summaryOf(entry)?.savedAt ?? 0;
  const isLater = savedAt(restoredEntry) > savedAt(hereEntry);
  const goesOn = leadsTo(here, restored);
  if (goesOn && isLater) return 'newer';
  // A game that is longer but older has had moves undone here, so both are kept.
  return leadsTo(restored, here) ? 'known' : 'different';
}
