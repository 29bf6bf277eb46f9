import { createMatch } from '../../../src/match/engine/match';
import { lessonStateOf } from '../../../src/ui/kit/guide';
import { screenOf } from '../../match/clients';

/** A guide's match, and what its lessons are shown of it. */
export function beginPractice({ game, setup, record }, stacker) {
  const match = createMatch(game, setup, record, stacker);
  const { told } = screenOf(match);
  return Object.assign(match, { moment: () => lessonStateOf(told()) });
}
