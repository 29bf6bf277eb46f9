import { join } from 'node:path';
import { Option, type Command } from 'commander';
import { readerFor } from '../../files/file-reader';
import { FILE_KINDS, loadFormat } from '../../files/game-file';
import { readOwnChoice } from '../../files/link';
import { readSeats } from '../../files/seats';
import { BOT_LEVELS } from '../../games/bot';
import { CATALOGUE, GAME_IDS, type GameId } from '../../games/catalogue';
import type { FileKind } from '../../games/entry';
import type { HandLevel } from '../../hands/hand';
import { InputError, placed, within } from '../../input/input-error';
import { readChoice } from '../../input/typed-values';
import { needsPhysics, seedOfGame, TOWER_KINDS, type TowerKind } from '../../lab/games/series';
import { shareOut } from '../../lab/share-out';
import { midpointMedian, rate } from '../../lab/statistics';
import { seatFor } from '../../match/seat';
import type { Choices, Player, SeatSetup, TableSetup } from '../../match/setup';
import type { Preset } from '../../physics/preset';
import { PRESETS } from '../../physics/presets';
import { LIMITS } from '../../rooms/limits';
import type { Result } from '../../rules/core/contract';
import { challengeSetup } from '../../solo/challenges/challenges';
import { CHALLENGE_IDS, type ChallengeId } from '../../solo/challenges/order';
import { prepareFolder, readJson, writeWithoutReplacing } from '../disk';
import { loadPreset } from '../load-preset';
import {
  choiceOption,
  countOption,
  handOption,
  jsonOption,
  option,
  presetOption,
  readUrl,
  seedOption,
  workersOption,
} from '../options';
import { counted, formatRate, progressBar, report } from '../output';
import { reachServer } from '../play-on-server';
import { withWorkers, type Workers } from '../workers';

const MOST_GAMES = 100_000;

/** A kind of file is also the flag that takes the path of one. */
interface Flags extends Readonly<Partial<Record<FileKind, string>>> {
  readonly game?: GameId;
  readonly challenge?: ChallengeId;
  readonly seats: string;
  readonly quick?: true;
  readonly headStart?: string;
  readonly games: number;
  readonly seed: number;
  readonly hand?: HandLevel;
  readonly preset: string;
  readonly tower: TowerKind;
  readonly server?: URL;
  readonly save?: string;
  readonly workers: number;
  readonly json?: boolean;
}

/** The flags of an ordinary game. */
type GameFlags = Flags & { readonly game: GameId };

type Played = Result & { readonly medals?: number };

function botSeats({ game, seats, hand }: GameFlags): SeatSetup[] {
  return within('--seats', () => {
    const read = readSeats(seats, game, hand);
    if (read.every(({ player }) => player !== 'human')) return read;
    throw new InputError('"human" cannot be simulated; use bots only');
  });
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
    ...seats.map(({ player, style }, seat) => {
      const wins = games.filter(({ winners }) => winners.includes(seat)).length;
      const score = middle(({ scores }) => scores[seat]!);
      const bot = style ? `${player} (${style})` : player;
      const won = games[0]!.uncontested
        ? ''
        : `, won or shared ${formatRate(rate(wins, games.length))}`;
      return `Seat ${seat + 1}, ${bot}: median score ${score}${won}`;
    }),
  ];
}

function describeMedals(bot: Player, games: readonly Played[]): string[] {
  return [
    `${counted(games.length, 'attempt')} by ${bot}.`,
    ...['Bronze', 'Silver', 'Gold'].map((medal, lower) => {
      const won = games.filter(({ medals = 0 }) => medals > lower).length;
      return `${medal}: ${formatRate(rate(won, games.length))}`;
    }),
  ];
}

/** A game without a tower has no use for these. */
const TOWER_FLAGS = ['hand', 'preset', 'tower'];

async function towerOf({ game, preset }: GameFlags, command: Command): Promise<Preset> {
  const { shape } = CATALOGUE[game];
  if (shape) return (await loadPreset(preset, shape)).preset;
  const misfit = TOWER_FLAGS.find((flag) => command.getOptionValueSource(flag) === 'cli');
  if (misfit) throw new InputError(`--${misfit}: ${game} has no tower`);
  return PRESETS.standard;
}

/** Checked here, so that a fault is named with its flag or its line before any game begins. */
async function ownFiles(flags: GameFlags, seats: number): Promise<Choices> {
  const files: Record<string, unknown> = {};
  for (const kind of FILE_KINDS.filter((each) => flags[each] !== undefined)) {
    const format = await loadFormat(flags.game, kind).catch((error: unknown) => {
      throw placed(`--${kind}`, error);
    });
    const path = flags[kind]!;
    const keep = (file: unknown) => format.read((files[kind] = file));
    const content = await readJson(path, keep, readerFor(path, kind));
    within(`--${kind}`, () => format.checkSeats?.(content, seats));
  }
  return files;
}

/** Each flag makes the choice that a link makes under its name. */
function variants({ game, quick, headStart }: GameFlags, seats: number): Choices {
  const read = (flag: string, key: string, text: string) => ({
    [key]: within(flag, () => readOwnChoice(text, game, key, seats)),
  });
  return {
    ...(quick && read('--quick', 'quick', '')),
    ...(headStart !== undefined && read('--head-start', 'headStart', headStart)),
  };
}

async function gameTable(flags: GameFlags, command: Command): Promise<TableSetup> {
  const { game } = flags;
  const seats = botSeats(flags);
  const preset = await towerOf(flags, command);
  if (flags.tower === 'odds' && needsPhysics({ game, preset })) {
    throw new InputError("--tower: the preset's table bumps need the physics, not odds");
  }
  const choices = { ...variants(flags, seats.length), ...(await ownFiles(flags, seats.length)) };
  return { game, seats, preset, choices };
}

/** The challenge brings its own rivals, so `--seats` and `--hand` speak of the player's seat alone. */
function challengeTable(id: ChallengeId, { game, seats, hand, seed }: Flags): TableSetup {
  const bot = within('--seats', () => readChoice(seats, BOT_LEVELS));
  const setup = challengeSetup(id, { ...seatFor(bot), ...(hand && { hand }) }, seed);
  if (game && game !== setup.game) throw new InputError(`--game: ${id} is of ${setup.game}`);
  return setup;
}

async function tableOf(flags: Flags, command: Command): Promise<TableSetup> {
  const { game, challenge } = flags;
  if (challenge) return challengeTable(challenge, flags);
  if (game) return gameTable({ ...flags, game }, command);
  throw new InputError('--game: name a game, or a challenge with --challenge');
}

async function simulate(flags: Flags, command: Command): Promise<void> {
  const { challenge, games: count, save: folder } = flags;
  if (flags.server && count > LIMITS.roomsInPlay) {
    throw new InputError(`--games: a server plays at most ${LIMITS.roomsInPlay} at once`);
  }
  const table = await tableOf(flags, command);
  const { game, seats } = table;
  if (folder !== undefined) await prepareFolder(folder);
  const server = flags.server && (await reachServer(flags.server));

  const renamed: string[] = [];
  async function keep(save: string, stem: string) {
    const path = await writeWithoutReplacing(stem, save);
    if (path !== `${stem}.json`) renamed.push(path);
  }

  const games = await withWorkers(Math.min(flags.workers, count), async (workers) => {
    const keepSave = folder !== undefined;
    const play = async (worker: Workers[number], index: number) => {
      const setup = { ...table, seed: seedOfGame(flags.seed, index) };
      const { result, save } = await (server
        ? server.play(setup, worker.think, keepSave)
        : worker.playGame(setup, flags.tower, keepSave));
      if (save) await keep(save, join(folder!, `${challenge ?? game}-${setup.seed}`));
      return { ...result, seed: setup.seed };
    };
    // A server plays all its games at once, and their bots share the threads.
    const players = server
      ? Array.from({ length: count }, (_, index) => workers[index % workers.length]!)
      : workers;
    return shareOut(players, count, play, { onResult: progressBar('game', count) });
  }).finally(server?.leave);
  if (renamed.length > 0) {
    const [example] = renamed.toSorted();
    console.error(
      `Other games had the usual names, so ${counted(renamed.length, 'save')} got a number, as in ${example}.`,
    );
  }
  report(flags.json, { games }, () =>
    challenge ? describeMedals(seats[0]!.player, games) : describe(game, seats, games),
  );
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('let bots play whole games')
    .addOption(choiceOption('--game <game>', 'the game', GAME_IDS))
    .addOption(
      option('--challenge <id>', 'in place of a game: one bot plays this challenge', (text) =>
        readChoice(text, CHALLENGE_IDS),
      ).conflicts(['preset', 'quick', 'headStart', ...FILE_KINDS]),
    )
    .addOption(
      new Option(
        '--seats <bots>',
        'such as regular,expert or regular:coal,casual:traps',
      ).makeOptionMandatory(),
    )
    .addOption(countOption('--games <number>', 'how many games', MOST_GAMES).default(1))
    .option('--quick', 'the quick game, our variant of a tower game')
    .option('--head-start <plants>', 'green plants to begin with, by seat, such as 2,0')
    .addOption(seedOption())
    .addOption(handOption("one hand for every seat, instead of each bot's own"))
    .addOption(presetOption());
  for (const kind of FILE_KINDS) {
    command.option(`--${kind} <file>`, `a ${kind} file, in place of the built-in ${kind}`);
  }
  command
    .addOption(
      choiceOption('--tower <kind>', 'what decides collapses', TOWER_KINDS).default('physics'),
    )
    .addOption(
      option('--server <url>', 'play in rooms on this server, all at once', readUrl).conflicts([
        'challenge',
        'tower',
      ]),
    )
    .option('--save <folder>', 'write each game there as a save')
    .addOption(workersOption())
    .addOption(jsonOption())
    .action(simulate);
}
