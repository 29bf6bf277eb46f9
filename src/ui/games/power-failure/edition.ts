import { powerFailureRules } from '../../../rules/power-failure/rules';
import type { Edition } from '../carbon/edition';
import { powerFailureWords } from './words/table';

export const edition: Edition = {
  rules: powerFailureRules,
  shape: 'hex',
  words: powerFailureWords,
};
