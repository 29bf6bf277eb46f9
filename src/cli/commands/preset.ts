import type { Command } from 'commander';
import { presetFileOf } from '../../files/preset-file';
import { within } from '../../input/input-error';
import { readChoice } from '../../input/typed-values';
import { listOf } from '../../language/grammar';
import { PRESET_NAMES, PRESETS } from '../../physics/presets';
import { jsonOption } from '../options';
import { formatJson } from '../output';

export function addPreset(program: Command): void {
  program
    .command('preset')
    .description("print a built-in preset's file, to start your own from")
    .argument('<name>', listOf(PRESET_NAMES))
    .addOption(jsonOption())
    .action((text: string) => {
      const name = within('preset', () => readChoice(text, PRESET_NAMES));
      process.stdout.write(formatJson(presetFileOf(PRESETS[name])));
    });
}
