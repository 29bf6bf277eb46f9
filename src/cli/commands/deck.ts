import type { Command } from 'commander';
import { readChoice } from '../../files/choices';
import { builtInDeck, deckText } from '../../files/deck-file';
import { GAME_IDS, TOWER_GAME_IDS } from '../../games/catalogue';
import { listOf } from '../../input/faults';
import { within } from '../../input/input-error';
import { jsonOption } from '../options';

export function addDeck(program: Command): void {
  program
    .command('deck')
    .description("print a game's built-in deck file, to start your own from")
    .argument('<game>', listOf(TOWER_GAME_IDS))
    .addOption(jsonOption())
    .action(async (text: string) => {
      const game = within('deck', () => readChoice(text, GAME_IDS));
      process.stdout.write(deckText(await builtInDeck(game)));
    });
}
