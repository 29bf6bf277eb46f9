import { DECK } from '../../../rules/power-on/deck';
import { TERMS } from '../../../rules/power-on/terms';
import { carbonHelp } from '../carbon/rules/carbon-help';
import { edition } from './edition';
import { boxText } from './words/box';
import { powerOnRulesText } from './words/rules';

export const help = carbonHelp(edition, {
  deck: DECK,
  terms: TERMS,
  own: powerOnRulesText,
  credit: boxText.credit,
});
