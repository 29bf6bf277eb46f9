import { CATALOGUE } from '../../games/catalogue';
import type { Game } from '../../games/game';
import { settingsFor, type TowerSettings } from '../../physics/preset';
import { startingTower } from '../../physics/starting-tower';
import type { GameTypes } from '../../rules/core/contract';
import type { MatchSetup } from '../setup';
import type { MatchRecord } from './record';

/** The side of the preset that this game's blocks use, or `null` if it has no tower. */
export function towerSettingsOf({ game, preset }: MatchSetup): TowerSettings | null {
  const { shape } = CATALOGUE[game];
  const settings = shape && settingsFor(preset, shape);
  if (shape && !settings) throw new RangeError(`The preset has no settings for ${shape} blocks.`);
  return settings;
}

export function optionsFor<G extends GameTypes>(game: Game<G>, setup: MatchSetup): G['options'] {
  const settings = towerSettingsOf(setup);
  const startingBlocks = settings ? startingTower(settings) : [];
  return game.options({
    seats: setup.seats.length,
    startingBlocks,
    choicesWait: setup.choicesWait ?? false,
    first: setup.first,
    deck: setup.deck?.cards,
    map: setup.map,
    regions: setup.regions,
    openMoney: setup.openMoney,
    factions: setup.factions,
  });
}

/** The game as it is dealt, before any move. */
export function openingRecord<G extends GameTypes>(
  game: Game<G>,
  setup: MatchSetup,
): MatchRecord<G> {
  const options = optionsFor(game, setup);
  const { state, events } = game.rules.setup(options, setup.seed);
  return { revision: game.rules.revision, options, state, moves: [], events };
}
