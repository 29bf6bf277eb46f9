import { playRules } from '../../rules/power-play/rules';
import type { PlayTypes } from '../../rules/power-play/types';
import type { Game } from '../game';
import { playHint } from './bots/hint';
import { PLAY_BOTS } from './bots/levels';
import { forcedMove } from './forced-move';
import { MOVE } from './move-schema';
import { pausesBefore } from './pace';

export const powerPlay: Game<PlayTypes> = {
  rules: playRules,
  moveSchema: MOVE,
  options: ({ seats, choicesWait, first, factions }) => ({
    seats,
    responses: choicesWait ? 'orders' : 'asked',
    ...(first !== undefined && { first }),
    ...(factions && { factions }),
  }),
  migration: async () => (await import('./migration')).migration,
  forcedMove,
  pausesBefore,
  bot: (level: keyof typeof PLAY_BOTS) => PLAY_BOTS[level],
  hint: (situation, random) => playHint(situation.view, PLAY_BOTS.expert(situation, random)),
};
