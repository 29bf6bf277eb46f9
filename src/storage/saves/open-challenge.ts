// How an attempt at a challenge is set up. It loads only when one is opened.

import { HANDICAPS } from '../../hands/handicaps';
import { faults } from '../../input/faults';
import { quote, within } from '../../input/input-error';
import { readChoice } from '../../input/typed-values';
import { seatFor } from '../../match/seat';
import type { SeatSetup } from '../../match/setup';
import { challengeSetup } from '../../solo/challenges/challenges';
import { CHALLENGE_IDS, challengeSaveId } from '../../solo/challenges/order';
import { freshSeed } from '../fresh-seed';
import { lastTable } from '../last-table';

/** With the help that the first person had in the last set-up form. */
function usualPlayer(): SeatSetup {
  const help = lastTable.getState().seats.find(({ player }) => player === 'human')?.help;
  return {
    ...seatFor('human'),
    ...(help && { hand: help.hand, handicap: HANDICAPS[help.handicap] }),
  };
}

/** `name` may come from a link. Throws an `InputError` if no challenge has it. */
export function newAttempt(name: string, player = usualPlayer()) {
  const id = within(faults.link.key(quote('challenge')), () => readChoice(name, CHALLENGE_IDS));
  return { saveId: challengeSaveId(id), setup: challengeSetup(id, player, freshSeed()) };
}
