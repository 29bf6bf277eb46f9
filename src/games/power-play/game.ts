import * as v from 'valibot';
import { oneOf } from '../../input/schema';
import { pick } from '../../rules/core/random';
import { DESIGNS, type CardKind } from '../../rules/power-play/cards';
import { playingMoves } from '../../rules/power-play/legal-moves';
import { LOCATION_ABILITIES, type LocationId } from '../../rules/power-play/locations';
import { playRules } from '../../rules/power-play/rules';
import { ORDERS, RESPONSES, type PlayOptions } from '../../rules/power-play/state';
import type { PlayTypes } from '../../rules/power-play/types';
import type { Bot, BotLevel } from '../bot';
import type { CommonOptions, Game } from '../game';
import { ID, moveSchemaOf } from '../move-schema';
import { expertMove } from './bots/expert';
import { playHint } from './bots/hint';
import { noviceBot } from './bots/novice';
import { rankedMoves } from './bots/regular';
import { forcedMove, pausesBefore } from './pace';

const LOCATION = oneOf(Object.keys(LOCATION_ABILITIES) as LocationId[]);

const MOVE = moveSchemaOf({
  keep: {},
  mulligan: {},
  deploy: { card: ID, location: LOCATION, onto: v.optional(ID) },
  'power-play': { card: ID },
  'use-rule': {},
  'use-location': { location: LOCATION },
  pass: {},
  decline: {},
  choose: { option: ID },
  'set-responses': { responses: oneOf(RESPONSES) },
  order: { kind: oneOf(Object.keys(DESIGNS) as CardKind[]), order: oneOf(ORDERS) },
  proceed: {},
});

export type PlayChoices = Pick<PlayOptions, 'factions'>;

const BOTS = {
  random: ({ view }, random) => pick(random, playingMoves(view)),
  novice: noviceBot,
  regular: ({ view }, random) => rankedMoves(view, random)[0]!,
  expert: ({ view }, random) => expertMove(view, random),
} satisfies Partial<Record<BotLevel, Bot<PlayTypes>>>;

export const powerPlay: Game<PlayTypes> = {
  rules: playRules,
  moveSchema: MOVE,
  options: ({ seats, choicesWait, first, factions }: CommonOptions & PlayChoices) => ({
    seats,
    responses: choicesWait ? 'orders' : 'asked',
    ...(first !== undefined && { first }),
    ...(factions && { factions }),
  }),
  migration: async () => (await import('./migration')).migration,
  forcedMove,
  pausesBefore,
  bot: (level: keyof typeof BOTS) => BOTS[level],
  hint: (situation, random) => playHint(situation.view, BOTS.expert(situation, random)),
};
