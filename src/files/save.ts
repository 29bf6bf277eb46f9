import { CATALOGUE, choiceKeysOf } from '../games/catalogue';
import type { Game } from '../games/game';
import { faults } from '../input/faults';
import { firstDifference } from '../input/first-difference';
import { faultAt, within } from '../input/input-error';
import { checked, checkHeading, unknownKey, wholeNumberIn } from '../input/schema';
import type { Match } from '../match/engine/match-state';
import { migrated } from '../match/engine/migration';
import { optionsFor } from '../match/engine/opening';
import { isTowerMove, retrace, rewound, type MatchRecord } from '../match/engine/record';
import { dealOf, shapeOf, type Choices, type MatchSetup } from '../match/setup';
import type { Rules } from '../rules/core/contract';
import { presetFileOf } from './preset-file';
import { CHOICE_KEYS, POSES, SAVE, SAVE_VERSION, SETUP } from './save-schema';
import { checkBot, checkSeatCount, checkStyle } from './seats';

export interface Save {
  readonly setup: MatchSetup;
  /** Under today's rules, if the file's are of an earlier revision. */
  readonly record: MatchRecord;
  /** `false` if the moves could not be migrated, so that only the snapshot can be used. */
  readonly replays: boolean;
  /** A migration may give the record more or fewer. */
  readonly movesInFile: number;
}

export function setupFileOf({ choices, ...common }: MatchSetup) {
  return { ...common, preset: presetFileOf(common.preset), ...choices };
}

/** A game as its file holds it: a snapshot to open, and the moves that led there. */
export function saveOf({ setup, store }: Match) {
  const { revision, options, state, moves, events, handwork, placing, wreck } = store.getState();
  return {
    kind: 'save',
    version: SAVE_VERSION,
    setup: setupFileOf(setup),
    record: {
      revision,
      options,
      state,
      moves,
      events,
      handwork,
      ...(placing && { placing }),
      ...(wreck && { wreck }),
    },
  } as const;
}

type Options = Readonly<Record<string, unknown>>;

/** What the set-up chooses must be what the game was dealt from. */
function checkDealt(game: Game, setup: MatchSetup, chosen: Options, dealt: Options): void {
  const entry = CATALOGUE[setup.game];
  const { fileKind } = entry;
  // The built-in file may have changed since the deal, so only the players' own is compared.
  const keys = choiceKeysOf(entry).filter((key) =>
    key === fileKind ? setup.choices?.[key] : chosen[key] || dealt[key],
  );
  if (setup.first !== undefined) {
    checked(wholeNumberIn(0, setup.seats.length - 1), setup.first, 'setup.first');
    if (!('first' in chosen)) throw faultAt('setup.first', faults.choice.noFirst(setup.game));
    keys.push('first');
  }
  for (const key of keys) {
    const place = firstDifference(chosen[key], dealt[key], `record.options.${key}`);
    if (place) throw faultAt(place, faults.save.disagrees(`setup.${key}`));
  }
  if (fileKind)
    within(`record.options.${fileKind}`, () => game.file?.checkSaved?.(dealt[fileKind]));
}

function checkOptionKeys(chosen: Options, dealt: Options): void {
  const known = Object.keys(chosen);
  const unknown = Object.keys(dealt).find((key) => !known.includes(key));
  if (unknown !== undefined) throw faultAt('record.options', unknownKey(unknown, known));
}

function checkMoves({ moveSchema }: Game, { seats }: MatchSetup, { moves }: MatchRecord): void {
  const seatSchema = wholeNumberIn(0, seats.length - 1);
  for (const [index, move] of moves.entries()) {
    if (isTowerMove(move)) continue;
    const { seat } = checked(moveSchema, move, `record.moves[${index}]`);
    checked(seatSchema, seat, `record.moves[${index}].seat`);
  }
}

/** The moves must lead to the snapshot. */
function checkReplay(rules: Rules, setup: MatchSetup, record: MatchRecord): void {
  let history;
  try {
    history = retrace(rules, record, dealOf(setup));
  } catch {
    throw faultAt('record.options', faults.save.noDeal);
  }
  const made = history.steps.length - 1;
  if (history.refused !== null) {
    throw faultAt(`record.moves[${made}]`, faults.save.illegalMove(history.refused));
  }
  const replayed = rewound(record, history.steps, made);
  const place =
    firstDifference(replayed.state, record.state, 'record.state') ??
    firstDifference(replayed.events, record.events, 'record.events');
  if (place) throw faultAt(place, faults.save.notReplayed);
}

/** A record of today's rules must replay exactly. An older one is migrated as far as it can be. */
async function currentRecord(game: Game, setup: MatchSetup, saved: MatchRecord) {
  const migration = (saved.revision < game.rules.revision && (await game.migration?.())) || {};
  const record = migration.reshape?.(saved) ?? saved;
  const [chosen, dealt] = [optionsFor(game, setup) as Options, record.options as Options];
  checkDealt(game, setup, chosen, dealt);
  if (record.revision < game.rules.revision) {
    try {
      return migrated(game.rules, migration, record, dealOf(setup));
    } catch {
      throw faultAt('record.state', faults.save.notAGame(setup.seats.length));
    }
  }
  checkOptionKeys(chosen, dealt);
  checkMoves(game, setup, record);
  checkReplay(game.rules, setup, record);
  return record;
}

function checkSnapshot(rules: Rules, setup: MatchSetup, { state }: MatchRecord): void {
  let blocks;
  try {
    rules.pending(state);
    setup.seats.forEach((_, seat) => rules.moves(rules.view(state, seat)));
    blocks = rules.tower?.blocks(state) ?? [];
  } catch {
    throw faultAt('record.state', faults.save.notAGame(setup.seats.length));
  }
  within(faults.save.tower, () => checked(POSES, blocks));
}

/** The game's own choices among the keys of a file's `setup`, if it has any. */
function choicesIn(setup: Choices): Pick<MatchSetup, 'choices'> {
  const made = Object.entries(setup).filter(([key]) => CHOICE_KEYS.includes(key));
  return made.length > 0 ? { choices: Object.fromEntries(made) } : {};
}

/** The game's own choices are checked later, when it is dealt. */
export function checkSetup(value: unknown): MatchSetup {
  const setup: MatchSetup = { ...checked(SETUP, value, 'setup'), ...choicesIn(value as Choices) };
  const shape = shapeOf(setup);
  within('setup.seats', () => checkSeatCount(setup.game, setup.seats.length, setup.choices));
  for (const [seat, { player, style }] of setup.seats.entries()) {
    within(`setup.seats[${seat}].player`, () => checkBot(setup.game, player));
    if (style === undefined) continue;
    within(`setup.seats[${seat}].style`, () => checkStyle(setup.game, player, style));
  }
  if (shape && !setup.preset[shape]) throw faultAt(`setup.preset.${shape}`, faults.missing);
  return setup;
}

export async function checkSave(value: unknown): Promise<Save> {
  checkHeading(value, 'save', SAVE_VERSION);
  const file = checked(SAVE, value);
  const record = file.record as unknown as MatchRecord;
  const setup = checkSetup((value as { setup: unknown }).setup);
  const game = await CATALOGUE[setup.game].load();

  if (file.record.options.seats !== setup.seats.length) {
    throw faultAt('record.options.seats', faults.save.otherSeats(setup.seats.length));
  }

  const { rules } = game;
  if (record.revision > rules.revision) {
    throw faultAt('record.revision', faults.save.newerRules(record.revision));
  }
  const current = await currentRecord(game, setup, record);
  checkSnapshot(rules, setup, current);
  return {
    setup,
    record: current,
    replays: current.revision === rules.revision,
    movesInFile: record.moves.length,
  };
}
