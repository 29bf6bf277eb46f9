import { DECK } from '../../rules/power-failure/deck';
import { powerFailureRules } from '../../rules/power-failure/rules';
import { carbonGame } from '../carbon/game';

export const withoutFile = carbonGame(powerFailureRules, DECK);
