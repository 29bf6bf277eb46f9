import { DECK } from '../../../rules/carbon/power-on/deck';
import { TERMS } from '../../../rules/carbon/power-on/terms';
import { powerOnRulesText } from '../../text/power-on-rules';
import { shellText } from '../../text/shell';
import { carbonHelp } from '../rules/carbon-help';
import { edition } from './edition';

export const help = carbonHelp(edition, {
  deck: DECK,
  terms: TERMS,
  own: powerOnRulesText,
  credit: shellText.games['power-on'].credit,
});
