import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../src/rooms/limits';
import { COMMAND, json, run, scratch } from './run';

async function startServer() {
  const flags = ['--port', '0', '--data', scratch('data'), '--json'];
  const server = spawn(process.execPath, [COMMAND, 'serve', ...flags]);
  onTestFinished(() => server.kill('SIGKILL'));
  const [said] = await once(server.stdout, 'data');
  return { server, url: JSON.parse(said).url };
}

test('bots finish a game on a server, each on its own connection, and its save replays', async () => {
  const [{ url }, folder] = [await startServer(), scratch('saves')];
  const table = ['--game', 'reactor-99', '--seats', 'novice,random'];
  const { games } = await json('simulate', ...table, '--server', url, '--save', folder);
  expect(games).toMatchObject([{ rejoins: expect.any(Number), winners: [expect.any(Number)] }]);
  expect(await json('check', join(folder, readdirSync(folder)[0]))).toMatchObject({
    replays: true,
    result: { scores: games[0].scores },
  });
});

test('a server turns down what it should, and simulate says when there is none', async () => {
  const { server, url } = await startServer();
  async function post(name, body, headers) {
    const response = await fetch(`${url}rooms/${name}`, { method: 'POST', body, headers });
    return [response.status, (await response.json()).denied];
  }
  const look = '{"code":"BBBBBBBB"}';
  expect(await post('look', look)).toEqual([404, 'no-such-room']);
  expect(await post('look', look, { Origin: 'https://other.example' })).toEqual([
    403,
    'other-origin',
  ]);
  expect(await post('look', '{')).toEqual([400, 'malformed']);
  expect(await post('constructor', look)).toEqual([400, 'malformed']);
  expect(await post('open', ' '.repeat(LIMITS.requestBytes + 1))).toEqual([413, 'too-large']);

  server.kill();
  await once(server, 'exit');
  const table = ['--game', 'reactor-99', '--seats', 'novice,random'];
  const { status, stderr } = await run('simulate', ...table, '--server', url);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining(`--server: ${url} does not answer`),
  ]);
});

test('simulate waits for a server that goes down as rooms are opened, and ends at a refusal', async () => {
  const answers = [
    (response) => response.destroy(),
    (response) => response.end('{"answer":"BBBBBBBB"}'),
    (response) => response.end('{"denied":"server-full","message":"no more rooms"}'),
  ];
  // The one room that opens is never reached, and its bots must not keep the command alive.
  const server = createServer(({ method, url }, response) => {
    if (url === '/rooms/open') answers.shift()(response);
    else response.writeHead(method === 'HEAD' ? 200 : 522).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}/`;
  const table = ['--game', 'reactor-99', '--seats', 'novice,random', '--games', '2'];
  const { status, stderr } = await run('simulate', ...table, '--workers', '1', '--server', url);
  expect([status, stderr]).toEqual([2, `error: --server: ${url} refuses: no more rooms\n`]);
});
