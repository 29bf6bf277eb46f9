import { carbonRules } from '../carbon/rules';
import { penalise } from './collapse-penalty';
import { TERMS } from './terms';

export const powerFailureRules = carbonRules({
  revision: 1,
  terms: TERMS,
  openingDiscards: 1,
  discardsAfterReshuffle: 1,
  wonCitiesFaceUp: false,
  eventsStayInPlay: true,
  tableBumps: true,
  cityRowSize: (seats) => seats + 1,
  penalise,
  finalTurns: (seats) => seats - 1,
  tieBreak: (player) => player.plants.length,
});
