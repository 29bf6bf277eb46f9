import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { readSeats } from '../../files/choices';
import { checkDeck } from '../../files/deck-file';
import { builtInMap, checkMap, checkMapSeats } from '../../files/map-file';
import { CATALOGUE, GAME_IDS, type GameId } from '../../games/catalogue';
import type { HandLevel } from '../../hands/hand';
import { InputError, within } from '../../input/input-error';
import { shareOut } from '../../lab/share-out';
import { midpointMedian, rate } from '../../lab/statistics';
import { seatFor } from '../../match/seat';
import type { SeatSetup } from '../../match/setup';
import { hasBumps } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import type { Result } from '../../rules/core/contract';
import { deriveSeed } from '../../rules/core/random';
import { prepareFolder, readJson, writeWithoutReplacing } from '../disk';
import { loadPreset } from '../load-preset';
import {
  choiceOption,
  countOption,
  handOption,
  jsonOption,
  presetOption,
  seedOption,
  workersOption,
} from '../options';
import { counted, formatRate, progressBar, report } from '../output';
import { withWorkers, type Workers } from '../workers';

const MOST_GAMES = 100_000;

interface Flags {
  readonly game: GameId;
  readonly seats: string;
  readonly games: number;
  readonly seed: number;
  readonly hand?: HandLevel;
  readonly preset: string;
  readonly deck?: string;
  readonly map?: string;
  readonly tower: 'physics' | 'odds';
  readonly save?: string;
  readonly workers: number;
  readonly json?: boolean;
}

function botSeats({ game, seats, hand }: Flags): SeatSetup[] {
  return within('--seats', () =>
    readSeats(seats, game).map((player) => {
      if (player === 'human') throw new InputError('"human" cannot be simulated; use bots only');
      return { ...seatFor(player), ...(hand && { hand }) };
    }),
  );
}

function describe(id: GameId, seats: readonly SeatSetup[], games: readonly Result[]): string[] {
  const middle = (figure: (game: Result) => number) => midpointMedian(games.map(figure)).value;
  const usual = (unit: 'turn' | 'round' | 'collapse') =>
    counted(
      middle((game) => game[`${unit}s`]),
      unit,
    );
  const length = `${usual('turn')} and ${usual(CATALOGUE[id].shape ? 'collapse' : 'round')}`;
  return [
    `${counted(games.length, 'game')}, with a median of ${length}.`,
    ...seats.map(({ player }, seat) => {
      const wins = games.filter(({ winners }) => winners.includes(seat)).length;
      const score = middle(({ scores }) => scores[seat]!);
      return `Seat ${seat + 1}, ${player}: median score ${score}, won or shared ${formatRate(rate(wins, games.length))}`;
    }),
  ];
}

/** A game without a tower has no use for these. */
const TOWER_FLAGS = ['hand', 'preset', 'tower'];

async function towerOf({ game, preset }: Flags, command: Command) {
  const { shape } = CATALOGUE[game];
  if (shape) return loadPreset(preset, shape);
  const misfit = TOWER_FLAGS.find((flag) => command.getOptionValueSource(flag) === 'cli');
  if (misfit) throw new InputError(`--${misfit}: ${game} has no tower`);
  return { preset: PRESETS.standard, settings: null };
}

async function ownMap({ game, map: path }: Flags, seats: number) {
  if (path === undefined) return undefined;
  await builtInMap(game, '--map');
  const map = await readJson(path, checkMap);
  within('--map', () => checkMapSeats(map, seats));
  return map;
}

async function simulate(flags: Flags, command: Command): Promise<void> {
  const { game, games: count, save: folder } = flags;
  const seats = botSeats(flags);
  const { preset, settings } = await towerOf(flags, command);
  if (flags.tower === 'odds' && settings && hasBumps(settings.shape) && preset.bumps.chance > 0) {
    throw new InputError("--tower: the preset's table bumps need the physics, not odds");
  }
  const deck =
    flags.deck === undefined
      ? undefined
      : await readJson(flags.deck, (file) => checkDeck(file, game));
  const map = await ownMap(flags, seats.length);
  if (folder !== undefined) await prepareFolder(folder);

  const renamed: string[] = [];
  async function keep(save: string, stem: string) {
    const path = await writeWithoutReplacing(stem, save);
    if (path !== `${stem}.json`) renamed.push(path);
  }

  const games = await withWorkers(Math.min(flags.workers, count), async (workers) => {
    const play = async (worker: Workers[number], index: number) => {
      // The first game is the one that a link with the same seed deals.
      const seed = index === 0 ? flags.seed : deriveSeed(flags.seed, index);
      const { result, save } = await worker.playGame(
        { game, seats, preset, deck, map, seed },
        flags.tower,
        folder !== undefined,
      );
      if (save) await keep(save, join(folder!, `${game}-${seed}`));
      return { ...result, seed };
    };
    return shareOut(workers, count, play, { onResult: progressBar('game', count) });
  });
  if (renamed.length > 0) {
    const [example] = renamed.toSorted();
    console.error(
      `Other games had the usual names, so ${counted(renamed.length, 'save')} got a number, as in ${example}.`,
    );
  }
  report(flags.json, { games }, () => describe(game, seats, games));
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('let bots play whole games')
    .addOption(choiceOption('--game <game>', 'the game', GAME_IDS).makeOptionMandatory())
    .addOption(new Option('--seats <bots>', 'such as regular,expert').makeOptionMandatory())
    .addOption(countOption('--games <number>', 'how many games', MOST_GAMES).default(1))
    .addOption(seedOption())
    .addOption(handOption("one hand for every seat, instead of each bot's own"))
    .addOption(presetOption())
    .option('--deck <file>', 'a deck file, in place of the built-in deck')
    .option('--map <file>', 'a map file, in place of the built-in map')
    .addOption(
      choiceOption('--tower <kind>', 'what decides collapses', ['physics', 'odds']).default(
        'physics',
      ),
    )
    .option('--save <folder>', 'write each game there as a save')
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(simulate);
}
