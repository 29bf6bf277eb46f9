import type { Command } from 'commander';
import { readChoice } from '../../files/choices';
import { listOf } from '../../files/faults';
import { builtInDeck, deckText } from '../../files/deck-file';
import { within } from '../../files/input-error';
import { GAME_IDS, TOWER_GAME_IDS } from '../../games/catalogue';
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
