import { DECK } from '../../rules/power-failure/deck';
import { powerFailureRules } from '../../rules/power-failure/rules';
import { withDeckFile } from '../carbon/with-deck-file';
import { withoutFile } from './without-file';

export const powerFailure = withDeckFile(withoutFile, powerFailureRules, {
  game: 'power-failure',
  cards: DECK,
  marksActions: false,
});
