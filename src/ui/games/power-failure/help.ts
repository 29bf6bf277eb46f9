import { DECK } from '../../../rules/power-failure/deck';
import { TERMS } from '../../../rules/power-failure/terms';
import { carbonHelp } from '../carbon/rules/carbon-help';
import { edition } from './edition';
import { powerFailureRulesText } from './words/rules';

export const help = carbonHelp(edition, {
  deck: DECK,
  terms: TERMS,
  own: powerFailureRulesText,
});
