#!/usr/bin/env node
import { CommanderError } from 'commander';
import { InputError } from '../input/input-error';
import { causeOf } from './disk';
import { createProgram } from './program';

const BAD_INPUT = 2;

/** Only the first failure is told. */
function fail(message: string): void {
  if (process.exitCode !== BAD_INPUT) console.error(`error: ${message}`);
  process.exitCode = BAD_INPUT;
}

// A reader such as `head` may close the pipe before we have finished, and that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(`standard output: ${causeOf(error)}`);
});
// The work goes on when nobody can be told of its progress.
process.stderr.on('error', () => {});

try {
  await createProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    // Commander has already printed its message, or the help that was asked for.
    if (error.exitCode !== 0) process.exitCode = BAD_INPUT;
  } else if (error instanceof InputError) {
    fail(error.message);
  } else {
    throw error;
  }
}
