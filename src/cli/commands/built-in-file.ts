import type { Command } from 'commander';
import { FILE_KINDS, gamesWith, loadFormat } from '../../files/game-file';
import { GAME_IDS } from '../../games/catalogue';
import { within } from '../../input/input-error';
import { readChoice } from '../../input/typed-values';
import { listOf } from '../../language/grammar';
import { jsonOption } from '../options';

/** A command for each kind of file. The game can be left out where only one has that kind. */
export function addBuiltInFiles(program: Command): void {
  for (const kind of FILE_KINDS) {
    const games = gamesWith(kind);
    program
      .command(kind)
      .description(`print a game's built-in ${kind} file, to start your own from`)
      .argument(games.length > 1 ? '<game>' : '[game]', listOf(games))
      .addOption(jsonOption())
      .action(async (text: string = games[0]!) => {
        const game = within(kind, () => readChoice(text, GAME_IDS));
        const format = await loadFormat(game, kind);
        process.stdout.write(format.write(format.builtIn));
      });
  }
}
