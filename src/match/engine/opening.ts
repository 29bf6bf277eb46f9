import { CATALOGUE, choiceKeysOf } from '../../games/catalogue';
import type { Game } from '../../games/game';
import { faults } from '../../input/faults';
import { faultAt, within } from '../../input/input-error';
import { checked } from '../../input/schema';
import { settingsFor, type TowerSettings } from '../../physics/preset';
import { startingTower } from '../../physics/starting-tower';
import type { GameTypes } from '../../rules/core/contract';
import { dealOf, shapeOf, type MatchSetup } from '../setup';
import type { MatchRecord } from './record';

/** The side of the preset that this game's blocks use, or `null` if it has no tower. */
export function towerSettingsOf(setup: MatchSetup): TowerSettings | null {
  const shape = shapeOf(setup);
  const settings = shape && settingsFor(setup.preset, shape);
  if (shape && !settings) throw new RangeError(`The preset has no settings for ${shape} blocks.`);
  return settings;
}

/** One of the game's own choices, checked, or its file, read. */
function checkChoice({ file }: Game, { game, seats }: MatchSetup, key: string, value: unknown) {
  const entry = CATALOGUE[game];
  const place = `setup.${key}`;
  if (!choiceKeysOf(entry).includes(key)) throw faultAt(place, faults.choice.notOffered(game, key));
  const choice = entry.choices?.[key];
  if (choice) {
    const chosen = checked(choice.schema, value, place);
    within(place, () => choice.checkSeats?.(chosen, seats.length));
    return chosen;
  }
  const content = within(place, () => file!.read(value));
  within(place, () => file!.checkSeats?.(content, seats.length));
  return content;
}

/** The options that the rules deal from. Throws an `InputError` if a choice is not the game's. */
export function optionsFor<G extends GameTypes>(game: Game<G>, setup: MatchSetup): G['options'] {
  const settings = towerSettingsOf(setup);
  const own = Object.entries(setup.choices ?? {})
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => [key, checkChoice(game, setup, key, value)] as const);
  return game.options({
    ...Object.fromEntries(own),
    seats: setup.seats.length,
    startingBlocks: settings ? startingTower(settings) : [],
    choicesWait: setup.choicesWait ?? false,
    first: setup.first,
  });
}

/** The game as it is dealt, before any move. A guide stacks its deal with `options` of its own. */
export function openingRecord<G extends GameTypes>(
  game: Game<G>,
  setup: MatchSetup,
  options = optionsFor(game, setup),
): MatchRecord<G> {
  try {
    const { state, events } = game.rules.setup(options, dealOf(setup));
    return { revision: game.rules.revision, options, state, moves: [], events };
  } catch (error) {
    // Choices that are each well formed may still make no game together.
    throw error instanceof RangeError ? faultAt('setup', error.message) : error;
  }
}
