import * as v from 'valibot';
import { BOT_LEVELS } from '../bots/bot';
import { CATALOGUE, GAME_IDS, type GameId } from '../games/catalogue';
import type { Game } from '../games/game';
import { HAND_LEVELS } from '../hands/hand';
import { LONGEST_HANDWORK_TICKS, ticksOf } from '../match/handwork';
import type { Match, MatchRecord } from '../match/match-state';
import { optionsFor } from '../match/opening';
import { retrace, rewound } from '../match/record';
import type { MatchSetup } from '../match/setup';
import { FACES } from '../physics/block';
import { HANDICAP_RANGES } from '../physics/setting-ranges';
import { BLOCKS_IN_BOX } from '../physics/units';
import type { Rules } from '../rules/core/contract';
import type { GridMap } from '../rules/power-grid/map';
import { areFactionsFor, FACTION_IDS } from '../rules/power-play/faction-ids';
import { checkSeatCount, LARGEST_SEED } from './choices';
import { checkDeck, deckFileOf } from './deck-file';
import { InputError, placed, within } from './input-error';
import { builtInMap, checkMap, mapFileOf } from './map-file';
import { unknownKeyInMoves } from './move-keys';
import { inRange, LONGEST_NAME, PRESET_FILE, presetFileOf } from './preset-file';
import {
  checked,
  checkHeading,
  fields,
  isRecord,
  listOfItems,
  numberIn,
  oneOf,
  textUpTo,
  unknownKey,
  wholeNumberIn,
} from './schema';

const SAVE_VERSION = 1;
const MOST_MOVES = 20_000;
const MOST_EVENTS = 100_000;

export const HANDICAP = fields({
  steadiness: inRange(HANDICAP_RANGES.steadiness),
  slowness: inRange(HANDICAP_RANGES.slowness),
  centring: inRange(HANDICAP_RANGES.centring),
});

const SEAT = v.pipe(
  fields({
    player: oneOf(['human', ...BOT_LEVELS]),
    name: textUpTo(LONGEST_NAME),
    hand: v.nullable(oneOf(HAND_LEVELS)),
    handicap: HANDICAP,
  }),
  v.check(({ player, hand }) => player === 'human' || hand !== null, 'a bot needs a hand'),
);

const YES_OR_NO = v.boolean('must be true or false');
const POSES = listOfItems(listOfItems(numberIn(-1000, 1000), 7, 7), 0, BLOCKS_IN_BOX);
const TAGGED = v.looseObject({ type: textUpTo(LONGEST_NAME) }, 'needs a "type"');

const OUTCOME = { type: v.string(), seat: v.unknown(), outcome: oneOf(['stood', 'collapsed']) };
const STOOD = fields({ ...OUTCOME, blocks: POSES });
const COLLAPSED = fields({ ...OUTCOME, why: v.unknown() });

/** The rules judge a seat's move, but never look inside the tower's, which a replay will draw. */
const MOVE = v.lazy((move) => {
  if (!isRecord(move) || (move.type !== 'stack' && move.type !== 'bump')) return TAGGED;
  return 'why' in move || move.outcome === 'collapsed' ? COLLAPSED : STOOD;
});

const HANDWORK = v.pipe(
  listOfItems(
    fields({
      aim: fields({ x: numberIn(-1e6, 1e6), z: numberIn(-1e6, 1e6) }),
      yaw: numberIn(-1e6, 1e6),
      face: oneOf(FACES),
      grip: oneOf(['hover', 'lower', 'release']),
      ticks: wholeNumberIn(1, LONGEST_HANDWORK_TICKS),
    }),
    0,
    LONGEST_HANDWORK_TICKS,
  ),
  v.check(
    (handwork) => ticksOf(handwork) <= LONGEST_HANDWORK_TICKS,
    `must last at most ${LONGEST_HANDWORK_TICKS} ticks in all`,
  ),
);

const SAVE = fields({
  kind: v.literal('save'),
  version: wholeNumberIn(1, SAVE_VERSION),
  setup: fields({
    game: oneOf(GAME_IDS),
    seats: listOfItems(SEAT, 1, 6),
    preset: PRESET_FILE,
    deck: v.optional(v.unknown()),
    map: v.optional(v.unknown()),
    regions: v.optional(listOfItems(wholeNumberIn(0, 99), 1, 99)),
    openMoney: v.optional(YES_OR_NO),
    factions: v.optional(listOfItems(v.nullable(oneOf(FACTION_IDS)), 1, 6)),
    choicesWait: v.optional(YES_OR_NO),
    openHands: v.optional(YES_OR_NO),
    seed: wholeNumberIn(0, LARGEST_SEED),
  }),
  record: fields({
    revision: wholeNumberIn(1, Number.MAX_SAFE_INTEGER),
    options: v.looseObject({ seats: v.unknown() }, 'needs the number of "seats"'),
    state: v.unknown(),
    moves: listOfItems(MOVE, 0, MOST_MOVES),
    events: listOfItems(TAGGED, 0, MOST_EVENTS),
    handwork: v.optional(HANDWORK),
  }),
});

export interface Save {
  readonly setup: MatchSetup;
  readonly record: MatchRecord;
  /** `false` if the rules have changed since, so that only the snapshot can be used. */
  readonly replays: boolean;
}

/** A game as its file holds it: a snapshot to open, and the moves that led there. */
export function saveOf({ setup, store }: Match) {
  const { revision, options, state, moves, events, handwork } = store.getState();
  return {
    kind: 'save',
    version: SAVE_VERSION,
    setup: {
      ...setup,
      preset: presetFileOf(setup.preset),
      ...(setup.deck && { deck: deckFileOf(setup.deck) }),
      ...(setup.map && { map: mapFileOf(setup.map) }),
    },
    record: { revision, options, state, moves, events, handwork },
  } as const;
}

/** Where two JSON values first differ, or `null` if they do not. The order of keys is no difference. */
function firstDifference(a: unknown, b: unknown, place: string): string | null {
  const lists = Array.isArray(a) && Array.isArray(b);
  if (!lists && !(isRecord(a) && isRecord(b))) return a === b ? null : place;
  const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key of new Set([...Object.keys(left), ...Object.keys(right)])) {
    const found = firstDifference(
      left[key],
      right[key],
      lists ? `${place}[${key}]` : `${place}.${key}`,
    );
    if (found) return found;
  }
  return null;
}

/** What is wrong if the moves do not lead to the snapshot. */
function replayFault(rules: Rules, { seed }: MatchSetup, record: MatchRecord): string | null {
  let history;
  try {
    history = retrace(rules, record, seed);
  } catch {
    return 'record.options: no game can be dealt from these';
  }
  const made = history.steps.length - 1;
  const stranger = unknownKeyInMoves(rules, record.moves, history);
  if (stranger) return `record.${stranger}`;
  if (history.refused !== null) return `record.moves[${made}]: illegal move (${history.refused})`;
  const replayed = rewound(record, history.steps, made);
  const place =
    firstDifference(replayed.state, record.state, 'record.state') ??
    firstDifference(replayed.events, record.events, 'record.events');
  return place && `${place}: is not what the moves lead to`;
}

function checkOptionKeys(game: Game, setup: MatchSetup, options: object): void {
  const known = Object.keys(optionsFor(game, setup) as object);
  const stranger = Object.keys(options).find((key) => !known.includes(key));
  if (stranger !== undefined)
    throw new InputError(`record.options: ${unknownKey(stranger, known)}`);
}

/** The chosen factions must fit the game and its seats, and be those that it was dealt from. */
function checkFactions(game: Game, setup: MatchSetup, dealt: unknown): void {
  const { factions, seats } = setup;
  if (!factions) return;
  if (!('factions' in (optionsFor(game, setup) as object))) {
    throw new InputError(`setup.factions: ${setup.game} has no factions`);
  }
  if (!areFactionsFor(seats.length, factions)) {
    throw new InputError(
      `setup.factions: each of the ${seats.length} seats needs its own, or null`,
    );
  }
  const place = firstDifference(factions, dealt, 'record.options.factions');
  if (place) throw new InputError(`${place}: is not what setup.factions says`);
}

function checkSnapshot(rules: Rules, setup: MatchSetup, { state }: MatchRecord): void {
  let blocks;
  try {
    rules.pending(state);
    setup.seats.forEach((_, seat) => rules.moves(rules.view(state, seat)));
    blocks = rules.tower?.blocks(state) ?? [];
  } catch {
    throw new InputError(`record.state: is not a game for these ${setup.seats.length} seats`);
  }
  within('record.state, the tower', () => checked(POSES, blocks));
}

async function checkOwnDeck(value: unknown, game: GameId, { options }: MatchRecord) {
  const deck = await checkDeck(value, game).catch((error: unknown) => {
    throw placed('setup.deck', error);
  });
  const dealt = isRecord(options) ? options.deck : null;
  const place = firstDifference(deck.cards, dealt, 'record.options.deck');
  if (place) throw new InputError(`${place}: is not what setup.deck says`);
  return deck;
}

/** The choices that belong to a map must fit the game, and be those that it was dealt from. */
async function checkLand(setup: MatchSetup, { options }: MatchRecord): Promise<void> {
  const { game, map, regions, openMoney } = setup;
  const chosen = Object.entries({ map, regions, openMoney }).filter(([, choice]) => choice);
  const dealt = isRecord(options) ? options : {};
  for (const [key, choice] of chosen) {
    await builtInMap(game, `setup.${key}`);
    const place = firstDifference(choice, dealt[key], `record.options.${key}`);
    if (place) throw new InputError(`${place}: is not what setup.${key} says`);
  }
  if (!(await CATALOGUE[game].load()).map) return;
  if (dealt.openMoney && !openMoney) {
    throw new InputError('record.options.openMoney: is not what setup.openMoney says');
  }
  within('record.options.map', () => checkDealtMap(dealt.map));
}

/** The built-in map of an earlier release is only in the record, and is held to the same limits. */
function checkDealtMap(dealt: unknown): void {
  let file;
  try {
    file = mapFileOf(dealt as GridMap);
  } catch {
    throw new InputError('is not a map');
  }
  if (firstDifference(checkMap(file), dealt, 'map')) throw new InputError('is not a map');
}

export async function checkSave(value: unknown): Promise<Save> {
  checkHeading(value, 'save', SAVE_VERSION);
  const file = checked(SAVE, value);
  const record = file.record as unknown as MatchRecord;
  const { deck, map, ...chosen } = file.setup;
  const setup: MatchSetup = {
    ...chosen,
    ...(deck !== undefined && { deck: await checkOwnDeck(deck, chosen.game, record) }),
    ...(map !== undefined && { map: within('setup.map', () => checkMap(map)) }),
  };
  await checkLand(setup, record);
  const { shape, load } = CATALOGUE[setup.game];
  within('setup.seats', () => checkSeatCount(setup.game, setup.seats.length));
  if (shape && !setup.preset[shape]) throw new InputError(`setup.preset.${shape}: is missing`);

  if (file.record.options.seats !== setup.seats.length) {
    throw new InputError(
      `record.options.seats: is not the ${setup.seats.length} seats of setup.seats`,
    );
  }

  const game = await load();
  const { rules } = game;
  if (record.revision > rules.revision) {
    throw new InputError(`record.revision: ${record.revision} is from a newer Carbon Tower`);
  }
  checkFactions(game, setup, file.record.options.factions);
  if (record.revision === rules.revision) checkOptionKeys(game, setup, file.record.options);
  const fault = replayFault(rules, setup, record);
  if (fault && record.revision === rules.revision) throw new InputError(fault);
  checkSnapshot(rules, setup, record);
  return { setup, record, replays: fault === null };
}
