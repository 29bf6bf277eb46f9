import { carbonRules } from '../carbon/rules';
import { penalise } from './collapse-penalty';
import { TERMS } from './terms';

export const powerOnRules = carbonRules({
  revision: 1,
  terms: TERMS,
  openingDiscards: 10,
  discardsAfterReshuffle: 0,
  wonCitiesFaceUp: true,
  eventsStayInPlay: false,
  tableBumps: false,
  cityRowSize: () => 3,
  penalise,
  finalTurns: () => 0,
  tieBreak: () => 0,
});
