import { DECK } from '../../rules/power-on/deck';
import { powerOnRules } from '../../rules/power-on/rules';
import { carbonGame } from '../carbon/game';

export const withoutFile = carbonGame(powerOnRules, DECK);
