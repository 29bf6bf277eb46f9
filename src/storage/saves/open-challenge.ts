// How an attempt at a challenge is set up. It loads only when one is opened.

import { faults } from '../../input/faults';
import { quote, within } from '../../input/input-error';
import { readChoice } from '../../input/typed-values';
import { challengeSetup } from '../../solo/challenges/challenges';
import { CHALLENGE_IDS, challengeSaveId } from '../../solo/challenges/order';
import { freshSeed } from '../fresh-seed';
import { usualPlayer } from '../people/seating';

/** `name` may come from a link. Throws an `InputError` if no challenge has it. */
export function newAttempt(name: string, player = usualPlayer()) {
  const id = within(faults.link.key(quote('challenge')), () => readChoice(name, CHALLENGE_IDS));
  return { saveId: challengeSaveId(id), setup: challengeSetup(id, player, freshSeed()) };
}
