// Counts the taps and hand-overs of whole games among three people at one screen. Casual bots choose
// their moves, and the real host says who is asked, and behind what.
// npm run measure:taps -- [--before COMMIT] [--games N] [--seed N]

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { TOWER_GAME_IDS, type GameId } from '../src/games/catalogue';
import type * as Catalogue from '../src/games/catalogue';
import { LARGEST_SEED, readWholeNumber } from '../src/input/typed-values';
import { seedOfGame } from '../src/lab/games/series';
import { ratio } from '../src/lab/statistics';
import type * as Client from '../src/match/client';
import type * as BotMove from '../src/match/engine/bot-move';
import type * as ByOdds from '../src/match/engine/by-odds';
import type * as Engine from '../src/match/engine/match';
import type * as Host from '../src/match/host/host';
import type * as Seats from '../src/match/seat';
import type { MatchSetup } from '../src/match/setup';
import type * as Presets from '../src/physics/presets';
import type { CarbonMove } from '../src/rules/carbon/move';
import { show } from './balance-figures';

const PEOPLE = [0, 1, 2];

/** One picks a thing up and one confirms. The suggested payment, target and cities are accepted. */
const TAPS: Readonly<Record<CarbonMove['type'], number>> = {
  take: 2,
  build: 2,
  'play-event': 2,
  activate: 2,
  pay: 0,
  discard: 2,
  pass: 2,
  decline: 1,
  'claim-cities': 1,
  'set-discards-wait': 1,
};
/** A drag to aim, and a press to lower. */
const TAPS_A_BLOCK = 2;

/** The parts of the game that are counted, as they are in this folder. */
async function codeIn(root: string) {
  const load = <Module>(path: string): Promise<Module> =>
    import(pathToFileURL(resolve(root, 'src', `${path}.ts`)).href);
  return {
    ...(await load<typeof Catalogue>('games/catalogue')),
    ...(await load<typeof Client>('match/client')),
    ...(await load<typeof BotMove>('match/engine/bot-move')),
    ...(await load<typeof ByOdds>('match/engine/by-odds')),
    ...(await load<typeof Engine>('match/engine/match')),
    ...(await load<typeof Host>('match/host/host')),
    ...(await load<typeof Seats>('match/seat')),
    ...(await load<typeof Presets>('physics/presets')),
  };
}
type Code = Awaited<ReturnType<typeof codeIn>>;
type Options = Pick<MatchSetup, 'openHands' | 'choices'>;

async function countGame(code: Code, id: GameId, options: Options, seed: number) {
  const game = await code.CATALOGUE[id].load();
  const table = { game: id, preset: code.PRESETS.standard, seed, ...options };
  const bots = { ...table, seats: PEOPLE.map(() => code.seatFor('casual')) };
  const match = code.createMatch(game, bots, undefined, code.stackByOdds);
  const setup = { ...table, seats: PEOPLE.map(() => code.seatFor('human')) };
  const screen = code.createClient(
    game.rules,
    code.createHost({ ...match, setup }).connect(PEOPLE),
  );
  const count = { handOvers: 0, steps: 0, tableTaps: 0, blocks: 0 };
  let holder: number | null = null;

  function takeUp(seat: number): void {
    if (holder !== null && holder !== seat) count.handOvers++;
    holder = seat;
  }

  for (;;) {
    const { waitsFor, towerAction, deciding, pending, result } = screen.store.getState();
    if (waitsFor !== null) {
      takeUp(waitsFor);
      count.steps++;
      screen.takeScreen();
    } else if (towerAction?.fallen) {
      count.tableTaps++;
      match.clearWreck();
    } else if (towerAction) {
      takeUp(towerAction.seat!);
      count.blocks++;
      match.tick();
    } else if (result) {
      const taps = count.steps + count.tableTaps + TAPS_A_BLOCK * count.blocks;
      return { ...count, taps, turns: result.turns };
    } else {
      // Nobody is deciding while the host has a forced move to make.
      const seat = deciding ?? (pending[0]!.by as number);
      const move = await code.answerBot(code.botRequest(match, seat));
      if (deciding !== null) {
        takeUp(seat);
        count.tableTaps += TAPS[move.type as CarbonMove['type']];
      }
      match.play(move);
    }
  }
}

async function report(code: Code, title: string, options: Options): Promise<void> {
  for (const id of TOWER_GAME_IDS) {
    const games: Awaited<ReturnType<typeof countGame>>[] = [];
    for (const seed of seeds) games.push(await countGame(code, id, options, seed));
    const all = (key: keyof (typeof games)[number]) => games.map((game) => game[key]);
    const each = (key: Parameters<typeof all>[0]) => show(ratio(all(key)), 1, '', 0);
    const aTurn = (key: Parameters<typeof all>[0]) => show(ratio(all(key), all('turns')), 1, '', 2);
    console.log(`${id}, ${title}`);
    console.log(
      `  a game: ${each('taps')} taps, ${each('steps')} of them on a curtain or a bar;`,
      `${each('handOvers')} hand-overs; ${each('turns')} turns`,
    );
    console.log(
      `  a turn: ${aTurn('handOvers')} hand-overs, ${aTurn('steps')} curtains and bars,`,
      `${aTurn('tableTaps')} taps at the table, ${aTurn('blocks')} blocks`,
    );
  }
}

async function reportOn(commit: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'carbon-tower-'));
  try {
    const archive = join(folder, 'source.tar');
    execFileSync('git', ['archive', '--output', archive, commit, '--', 'src', 'package.json']);
    execFileSync('tar', ['-xf', archive, '-C', folder]);
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    const code = await codeIn(folder);
    await report(code, `at ${commit}`, {});
    await report(code, `at ${commit}, open hands`, { openHands: true });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const text = { type: 'string' } as const;
const { values } = parseArgs({ options: { before: text, games: text, seed: text } });
const firstSeed = readWholeNumber(values.seed ?? '52001', 0, LARGEST_SEED);
const seeds = Array.from({ length: readWholeNumber(values.games ?? '12', 2, 10_000) }, (_, index) =>
  seedOfGame(firstSeed, index),
);

if (values.before) await reportOn(values.before);
const code = await codeIn('.');
await report(code, 'by default', {});
await report(code, 'open hands', { openHands: true });
await report(code, 'quick', { choices: { quick: true } });
await report(code, 'quick, open hands', { choices: { quick: true }, openHands: true });
