import { DECK } from '../../../rules/power-on/deck';
import { TERMS } from '../../../rules/power-on/terms';
import { carbonHelp } from '../carbon/rules/carbon-help';
import { edition } from './edition';
import { powerOnRulesText } from './words/rules';

export const help = carbonHelp(edition, {
  deck: DECK,
  terms: TERMS,
  own: powerOnRulesText,
});
