import { Command } from 'commander';
import { version } from '../../package.json';
import { addBuiltInFiles } from './commands/built-in-file';
import { addChallenges } from './commands/challenges';
import { addCheck } from './commands/check';
import { addLab } from './commands/lab';
import { addPreset } from './commands/preset';
import { addReview } from './commands/review';
import { addServe } from './commands/serve';
import { addSimulate } from './commands/simulate';
import { addStack } from './commands/stack';
import { addTune } from './commands/tune';

export function createProgram(): Command {
  const program = new Command('carbon-tower')
    .description('Serves Carbon Tower, and measures its towers and games.')
    .version(version)
    .configureOutput({
      outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`),
    })
    .exitOverride();
  for (const add of [
    addServe,
    addStack,
    addSimulate,
    addChallenges,
    addPreset,
    addBuiltInFiles,
    addLab,
    addTune,
    addCheck,
    addReview,
  ])
    add(program);
  return program;
}
