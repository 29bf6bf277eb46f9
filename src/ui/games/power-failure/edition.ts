import { powerFailureRules } from '../../../rules/power-failure/rules';
import type { Edition } from '../carbon/edition';
import { powerFailureText as text, powerFailureWords } from './words/table';

export const edition: Edition = {
  rules: powerFailureRules,
  shape: 'hex',
  words: powerFailureWords,
  lastCities: ({ lastTurn, turn }) =>
    lastTurn === null ? null : text.lastRound(lastTurn - turn.number + 1),
};
