import { Option, type Command } from 'commander';
import { readerFor } from '../../files/file-reader';
import { FILE_KINDS, gamesWith, loadFormat, SHEET_KIND } from '../../files/game-file';
import { GAME_IDS } from '../../games/catalogue';
import type { FileKind } from '../../games/entry';
import { within } from '../../input/input-error';
import { readChoice } from '../../input/typed-values';
import { listOf } from '../../language/grammar';
import { readJson, writeNewFile } from '../disk';
import { jsonOption } from '../options';

interface Flags {
  readonly csv?: boolean;
  readonly xlsx?: string;
  readonly from?: string;
}

async function giveFile(kind: FileKind, typed: string, { csv, xlsx, from }: Flags): Promise<void> {
  const game = within(kind, () => readChoice(typed, GAME_IDS));
  const format = await loadFormat(game, kind);
  const content =
    from === undefined
      ? format.builtIn
      : await readJson(from, (file) => format.read(file), readerFor(from, kind));
  if (!csv && xlsx === undefined) return void process.stdout.write(format.write(content));
  const { csvOf, xlsxOf } = await import('../../files/sheets/sheet-file');
  if (xlsx === undefined) process.stdout.write(await csvOf(game, content));
  else await writeNewFile(xlsx, await xlsxOf(game, content));
}

/** A command for each kind of file. The game can be left out where only one has that kind. */
export function addBuiltInFiles(program: Command): void {
  for (const kind of FILE_KINDS) {
    const games = gamesWith(kind);
    const command = program
      .command(kind)
      .description(`print a game's built-in ${kind} file, to start your own from`)
      .argument(games.length > 1 ? '<game>' : '[game]', listOf(games))
      .addOption(jsonOption())
      .action((game: string = games[0]!, flags: Flags) => giveFile(kind, game, flags));
    if (kind !== SHEET_KIND) continue;
    command
      .addOption(new Option('--csv', 'print it as a sheet').conflicts(['json', 'xlsx']))
      .addOption(new Option('--xlsx <file>', 'write it as a new workbook').conflicts('json'))
      .option('--from <file>', `convert your own ${kind}, from JSON, CSV or .xlsx`);
  }
}
