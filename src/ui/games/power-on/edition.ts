import { powerOnRules } from '../../../rules/power-on/rules';
import type { Edition } from '../carbon/edition';
import { ConversionCard } from './ConversionCard';
import { powerOnText as text, powerOnWords } from './words/table';

export const edition: Edition = {
  rules: powerOnRules,
  shape: 'cube',
  words: powerOnWords,
  reference: { name: text.conversion.title, Card: ConversionCard },
  // There is no last round, so the warning comes as soon as one turn could end the game.
  lastCities: ({ cityDeckSize, cityRow }) =>
    cityDeckSize < cityRow.length ? text.lastCities(cityDeckSize + 1) : null,
};
