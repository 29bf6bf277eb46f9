import { DECK } from '../../../rules/carbon/power-failure/deck';
import { TERMS } from '../../../rules/carbon/power-failure/terms';
import { powerFailureRulesText } from '../../text/power-failure-rules';
import { shellText } from '../../text/shell';
import { carbonHelp } from '../rules/carbon-help';
import { edition } from './edition';

export const help = carbonHelp(edition, {
  deck: DECK,
  terms: TERMS,
  own: powerFailureRulesText,
  credit: shellText.games['power-failure'].credit,
});
