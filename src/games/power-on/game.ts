import { DECK } from '../../rules/power-on/deck';
import { powerOnRules } from '../../rules/power-on/rules';
import { withDeckFile } from '../carbon/with-deck-file';
import { withoutFile } from './without-file';

export const powerOn = withDeckFile(withoutFile, powerOnRules, {
  game: 'power-on',
  cards: DECK,
  marksActions: true,
});
