import { Worker } from 'node:worker_threads';
import { expect, onTestFinished, test, vi } from 'vitest';
import { botThread } from '../../src/server/bot-thread';

const DIES = 'throw new Error("out of memory")';
const THINKS = `
  require('comlink').expose(
    { think: () => 'a move', hint() { throw new Error('the ace of coal') } },
    require('comlink/dist/umd/node-adapter')(require('node:worker_threads').parentPort),
  )`;

function thinkerOn(...scripts) {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const thinker = botThread(() => {
    const thread = new Worker(scripts.shift(), { eval: true });
    onTestFinished(() => thread.terminate());
    return thread;
  });
  return { ...thinker, logged: () => log.mock.calls.join() };
}

test('when the bots’ thread dies, another answers what it was asked', async () => {
  const { think, logged } = thinkerOn(DIES, THINKS);
  expect(await Promise.all([think({}), think({})])).toEqual(['a move', 'a move']);
  expect(logged()).toContain('out of memory');
});

test('a bot’s own error goes to the log, and not to the screens', async () => {
  const { hint, logged } = thinkerOn(THINKS);
  await expect(hint({})).rejects.toThrow(/^The server’s output gives the cause.$/);
  expect(logged()).toContain('the ace of coal');
});
