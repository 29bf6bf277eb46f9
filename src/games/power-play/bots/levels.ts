import { pick } from '../../../rules/core/random';
import { playingMoves } from '../../../rules/power-play/legal-moves';
import type { PlayTypes } from '../../../rules/power-play/types';
import type { Bot, BotLevel } from '../../bot';
import { expertMove } from './expert';
import { noviceBot } from './novice';
import { rankedMoves } from './regular';

export const PLAY_BOTS = {
  random: ({ view }, random) => pick(random, playingMoves(view)),
  novice: noviceBot,
  regular: ({ view }, random) => rankedMoves(view, random)[0]!,
  expert: ({ view }, random) => expertMove(view, random),
} satisfies Partial<Record<BotLevel, Bot<PlayTypes>>>;
