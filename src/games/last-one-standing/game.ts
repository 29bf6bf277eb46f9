import { standingRules } from '../../rules/last-one-standing/rules';
import type {
  StandingChoices,
  StandingEvent,
  StandingTypes,
} from '../../rules/last-one-standing/types';
import type { Situation } from '../bot';
import type { CommonOptions, Game } from '../game';
import { moveSchemaOf } from '../move-schema';
import { PLACERS } from './placing';

const drawCard = ({ view }: Situation<StandingTypes>) =>
  ({ type: 'draw', seat: view.seat }) as const;

/** In the tower games' form. A fall under a card's twist is an `event`, and any other a `build`. */
function tally(log: readonly StandingEvent[]) {
  const falls = log.filter((event) => event.type === 'fell');
  const event = falls.filter(({ card }) => card !== null && card !== 'plain').length;
  return {
    blocks: falls.length + log.filter(({ type }) => type === 'stood').length,
    causes: { activate: 0, build: falls.length - event, take: 0, event, bump: 0 },
  };
}

type Chosen = CommonOptions & StandingChoices;

export const lastOneStanding: Game<StandingTypes> = {
  rules: standingRules,
  moveSchema: moveSchemaOf({ draw: {} }),
  options: ({ seats, startingBlocks, first, lives, together, blocks }: Chosen) => ({
    seats,
    startingBlocks,
    ...(first !== undefined && { first }),
    ...(lives !== undefined && { lives }),
    ...(together !== undefined && { together }),
    ...(blocks !== undefined && { blocks }),
  }),
  bot: () => drawCard,
  placer: (level) => PLACERS[level],
  tally,
  pausesBefore: () => 0.5,
  hint: (situation) => ({ move: drawCard(situation), reason: { why: 'draw' } }),
};
