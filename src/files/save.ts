import { CATALOGUE } from '../games/catalogue';
import type { Game } from '../games/game';
import { faults } from '../input/faults';
import { faultAt, within, type InputError } from '../input/input-error';
import { checked, checkHeading, unknownKey } from '../input/schema';
import { firstDifference } from '../match/engine/first-difference';
import type { Match } from '../match/engine/match-state';
import { migrated } from '../match/engine/migration';
import { optionsFor } from '../match/engine/opening';
import { retrace, rewound, type MatchRecord } from '../match/engine/record';
import type { MatchSetup } from '../match/setup';
import type { Rules } from '../rules/core/contract';
import { checkBot, checkSeatCount } from './choices';
import { deckFileOf } from './deck-file';
import { mapFileOf } from './map-writer';
import { unknownKeyInMoves } from './move-keys';
import { presetFileOf } from './preset-file';
import { checkFactions, checkFirst, checkOwnDeck } from './save-choices';
import { POSES, SAVE, SAVE_VERSION } from './save-schema';

export interface Save {
  readonly setup: MatchSetup;
  /** Under today's rules, if the file's are of an earlier revision. */
  readonly record: MatchRecord;
  /** `false` if the moves could not be migrated, so that only the snapshot can be used. */
  readonly replays: boolean;
  /** A migration may give the record more or fewer. */
  readonly movesInFile: number;
}

/** A game as its file holds it: a snapshot to open, and the moves that led there. */
export function saveOf({ setup, store }: Match) {
  const { revision, options, state, moves, events, handwork, placing, wreck } = store.getState();
  return {
    kind: 'save',
    version: SAVE_VERSION,
    setup: {
      ...setup,
      preset: presetFileOf(setup.preset),
      ...(setup.deck && { deck: deckFileOf(setup.deck) }),
      ...(setup.map && { map: mapFileOf(setup.map) }),
    },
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

/** What is wrong if the moves do not lead to the snapshot. */
function replayFault(rules: Rules, { seed }: MatchSetup, record: MatchRecord): InputError | null {
  let history;
  try {
    history = retrace(rules, record, seed);
  } catch {
    return faultAt('record.options', faults.save.noDeal);
  }
  const made = history.steps.length - 1;
  const stranger = unknownKeyInMoves(rules, record.moves, history);
  if (stranger) return stranger;
  if (history.refused !== null) {
    return faultAt(`record.moves[${made}]`, faults.save.illegalMove(history.refused));
  }
  const replayed = rewound(record, history.steps, made);
  const place =
    firstDifference(replayed.state, record.state, 'record.state') ??
    firstDifference(replayed.events, record.events, 'record.events');
  return place ? faultAt(place, faults.save.notReplayed) : null;
}

function checkOptionKeys(game: Game, setup: MatchSetup, options: object): void {
  const known = Object.keys(optionsFor(game, setup) as object);
  const stranger = Object.keys(options).find((key) => !known.includes(key));
  if (stranger !== undefined) throw faultAt('record.options', unknownKey(stranger, known));
}

/** A record of today's rules must replay exactly. An older one is migrated as far as it can be. */
async function currentRecord(game: Game, setup: MatchSetup, record: MatchRecord) {
  if (record.revision < game.rules.revision) {
    const migration = (await game.migration?.()) ?? {};
    try {
      return migrated(game.rules, migration, record, setup.seed);
    } catch {
      throw faultAt('record.state', faults.save.notAGame(setup.seats.length));
    }
  }
  checkOptionKeys(game, setup, record.options as object);
  const fault = replayFault(game.rules, setup, record);
  if (fault) throw fault;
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

export async function checkSave(value: unknown): Promise<Save> {
  checkHeading(value, 'save', SAVE_VERSION);
  const file = checked(SAVE, value);
  const record = file.record as unknown as MatchRecord;
  const { deck, map, ...chosen } = file.setup;
  const { shape, load } = CATALOGUE[chosen.game];
  const game = await load();
  const onMap = game.map || map !== undefined || chosen.regions || chosen.openMoney;
  const mapChecks = onMap ? await import('./save-map') : null;
  const setup: MatchSetup = {
    ...chosen,
    ...(deck !== undefined && { deck: await checkOwnDeck(deck, chosen.game, record) }),
    ...(mapChecks && map !== undefined && { map: mapChecks.checkOwnMap(map) }),
  };
  await mapChecks?.checkLand(setup, record);
  within('setup.seats', () => checkSeatCount(setup.game, setup.seats.length));
  for (const [seat, { player }] of setup.seats.entries()) {
    within(`setup.seats[${seat}].player`, () => checkBot(setup.game, player));
  }
  if (shape && !setup.preset[shape]) throw faultAt(`setup.preset.${shape}`, faults.missing);

  if (file.record.options.seats !== setup.seats.length) {
    throw faultAt('record.options.seats', faults.save.otherSeats(setup.seats.length));
  }

  const { rules } = game;
  if (record.revision > rules.revision) {
    throw faultAt('record.revision', faults.save.newerRules(record.revision));
  }
  checkFactions(game, setup, file.record.options.factions);
  checkFirst(game, setup, file.record.options.first);
  const current = await currentRecord(game, setup, record);
  checkSnapshot(rules, setup, current);
  return {
    setup,
    record: current,
    replays: current.revision === rules.revision,
    movesInFile: record.moves.length,
  };
}
