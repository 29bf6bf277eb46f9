import { playHint } from '../bots/power-play/hint';
import { PLAY_BOTS } from '../bots/power-play/levels';
import { playRules } from '../rules/power-play/rules';
import type { PlayTypes } from '../rules/power-play/types';
import type { Game } from './game';

export const powerPlay: Game<PlayTypes> = {
  rules: playRules,
  options: ({ seats, choicesWait, first, factions }) => ({
    seats,
    responses: choicesWait ? 'orders' : 'asked',
    ...(first !== undefined && { first }),
    ...(factions && { factions }),
  }),
  migration: async () => (await import('./power-play-migration')).migration,
  bot: (level: keyof typeof PLAY_BOTS) => PLAY_BOTS[level],
  hint: (situation, random) => playHint(situation.view, PLAY_BOTS.expert(situation, random)),
};
