import { playHint } from '../bots/power-play/hint';
import { PLAY_BOTS } from '../bots/power-play/levels';
import { playRules } from '../rules/power-play/rules';
import { sample } from '../rules/power-play/sample';
import type { PlayTypes } from '../rules/power-play/types';
import type { Game } from './game';

export const powerPlay: Game<PlayTypes> = {
  rules: playRules,
  options: ({ seats, choicesWait, factions }) => ({
    seats,
    responses: choicesWait ? 'orders' : 'asked',
    ...(factions && { factions }),
  }),
  bot: (level) => PLAY_BOTS[level],
  hint(situation, random) {
    const move = PLAY_BOTS.expert(situation, random);
    return playHint(sample(situation.view, random), move);
  },
};
