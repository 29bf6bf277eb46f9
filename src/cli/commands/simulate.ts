import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { FILE_KINDS, loadFormat } from '../../files/game-file';
import { readSeats } from '../../files/seats';
import { CATALOGUE, GAME_IDS, type GameId } from '../../games/catalogue';
import type { FileKind } from '../../games/entry';
import type { HandLevel } from '../../hands/hand';
import { InputError, placed, within } from '../../input/input-error';
import { shareOut } from '../../lab/share-out';
import { midpointMedian, rate } from '../../lab/statistics';
import { seatFor } from '../../match/seat';
import type { Choices, SeatSetup } from '../../match/setup';
import type { Preset } from '../../physics/preset';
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

/** A kind of file is also the flag that takes the path of one. */
interface Flags extends Readonly<Partial<Record<FileKind, string>>> {
  readonly game: GameId;
  readonly seats: string;
  readonly games: number;
  readonly seed: number;
  readonly hand?: HandLevel;
  readonly preset: string;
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

async function towerOf({ game, preset }: Flags, command: Command): Promise<Preset> {
  const { shape } = CATALOGUE[game];
  if (shape) return (await loadPreset(preset, shape)).preset;
  const misfit = TOWER_FLAGS.find((flag) => command.getOptionValueSource(flag) === 'cli');
  if (misfit) throw new InputError(`--${misfit}: ${game} has no tower`);
  return PRESETS.standard;
}

/** Checked here, so that a fault is named with its flag or its line before any game begins. */
async function ownFiles(flags: Flags, seats: number): Promise<Choices> {
  const files: Record<string, unknown> = {};
  for (const kind of FILE_KINDS.filter((each) => flags[each] !== undefined)) {
    const format = await loadFormat(flags.game, kind).catch((error: unknown) => {
      throw placed(`--${kind}`, error);
    });
    const content = await readJson(flags[kind]!, (file) => {
      files[kind] = file;
      return format.read(file);
    });
    within(`--${kind}`, () => format.checkSeats?.(content, seats));
  }
  return files;
}

async function simulate(flags: Flags, command: Command): Promise<void> {
  const { game, games: count, save: folder } = flags;
  const seats = botSeats(flags);
  const preset = await towerOf(flags, command);
  if (flags.tower === 'odds' && CATALOGUE[game].tableBumps && preset.bumps.chance > 0) {
    throw new InputError("--tower: the preset's table bumps need the physics, not odds");
  }
  const choices = await ownFiles(flags, seats.length);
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
        { game, seats, preset, choices, seed },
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
  const command = program
    .command('simulate')
    .description('let bots play whole games')
    .addOption(choiceOption('--game <game>', 'the game', GAME_IDS).makeOptionMandatory())
    .addOption(new Option('--seats <bots>', 'such as regular,expert').makeOptionMandatory())
    .addOption(countOption('--games <number>', 'how many games', MOST_GAMES).default(1))
    .addOption(seedOption())
    .addOption(handOption("one hand for every seat, instead of each bot's own"))
    .addOption(presetOption());
  for (const kind of FILE_KINDS) {
    command.option(`--${kind} <file>`, `a ${kind} file, in place of the built-in ${kind}`);
  }
  command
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
