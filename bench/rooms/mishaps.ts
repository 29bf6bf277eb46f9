// A server that is killed again and again, and several processes that lose one of them or a store.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dialler } from '../../src/rooms/line';
import { audit } from './audit';
import { folder, freePort, launch, need, serve } from './processes';

const KILLS = 50;
const MOVES_BETWEEN_KILLS = 40;
/** Longer than ioredis waits, unless it is told otherwise. */
const OUTAGE_SECONDS = 12;

export async function kills(): Promise<void> {
  const server = await serve('--data', join(folder, 'data'));
  let movesSent = 0;
  const dialFor = (code) => async (secret, listener) => {
    const line = await dialler(server, code)(secret, listener);
    function send(channel, text) {
      if (text.startsWith('{"type":"play"')) movesSent++;
      line.send(channel, text);
    }
    return { ...line, send };
  };
  await audit(server, dialFor, async () => {
    for (let killed = 0; killed < KILLS; killed++) {
      // A kill counts only if it comes while games are in full swing.
      const [since, enough] = [Date.now(), movesSent + MOVES_BETWEEN_KILLS];
      while (movesSent < enough) {
        assert(Date.now() - since < 60_000, 'No game went on after a restart.');
        await sleep(20);
      }
      await sleep(Math.random() * 500);
      await server.restart();
    }
    console.log(`The server was killed ${KILLS} times.`);
  });
}

/** A store that runs, and can be made to fail for a while. */
async function storeAt(url: string, start) {
  let child = await start();
  async function failFor(seconds: number): Promise<void> {
    child.kill(child.stopSignal);
    await Promise.all([once(child, 'exit'), sleep(seconds * 1000)]);
    child = await start();
  }
  return { url, failFor };
}

async function startPostgres() {
  const HOME = '/usr/lib/postgresql';
  need('postgresql', '/usr/bin/pg_ctlcluster');
  const bin = join(HOME, readdirSync(HOME).at(-1), 'bin');
  const [data, port] = [join(folder, 'postgres'), await freePort()];
  // It will not run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  mkdirSync(data);
  if (user.uid) chownSync(data, user.uid, user.gid);
  const options = { ...user, cwd: folder, stdio: 'ignore' };
  execFileSync(
    join(bin, 'initdb'),
    ['-D', data, '-U', 'tower', '-A', 'trust', '-E', 'UTF8', '--no-sync'],
    options,
  );
  const flags = ['-D', data, '-p', port, '-h', '127.0.0.1', '-k', data];
  const start = () =>
    launch(join(bin, 'postgres'), flags, port, { ...options, stopSignal: 'SIGQUIT' });
  const store = await storeAt(`postgres://tower@127.0.0.1:${port}/postgres`, start);
  // It takes connections a moment before it answers them.
  await sleep(1000);
  return store;
}

async function startRedis() {
  need('redis-server', '/usr/bin/redis-server');
  const port = await freePort();
  const flags = ['--bind', '127.0.0.1', '--port', port, '--save', ''];
  return storeAt(`redis://127.0.0.1:${port}`, () => launch('redis-server', flags, port));
}

async function startCluster() {
  const [postgres, redis] = [await startPostgres(), await startRedis()];
  const flags = ['--database', postgres.url, '--redis', redis.url];
  const servers = await Promise.all([0, 1, 2].map(() => serve(...flags)));
  // Each seat enters by a process of its own, and by the next whenever it has to join again.
  function dialFor(code, seat) {
    let tries = seat;
    return (...call) => dialler(servers[tries++ % servers.length], code)(...call);
  }
  return { postgres, redis, servers, dialFor };
}

export async function outages(): Promise<void> {
  const { postgres, redis, servers, dialFor } = await startCluster();
  await audit(servers[2], dialFor, async () => {
    await sleep(6000);
    await postgres.failFor(3);
    // Every room is being opened again just then.
    await redis.failFor(OUTAGE_SECONDS);
  });
  for (const { process } of servers) assert.equal(process.exitCode, null, 'A process has ended.');
  console.log('PostgreSQL and then Redis went down, and every process outlived both.');
}

export async function cluster(): Promise<void> {
  const { redis, servers, dialFor } = await startCluster();
  await audit(servers[2], dialFor, async () => {
    await sleep(8000);
    const listed = execFileSync('redis-cli', ['-u', redis.url, 'hvals', 'roomcaches'], {
      encoding: 'utf8',
    });
    const holders = listed
      .trim()
      .split('\n')
      .map((room) => JSON.parse(room).publicAddress);
    const sizes = servers.map(({ url }) => holders.filter((holder) => holder === url).length);
    const busiest = sizes.indexOf(Math.max(...sizes));
    assert(sizes[busiest] > 0, 'No process holds a room.');
    await servers[busiest].kill();
    console.log(`Three processes held ${sizes.join(', ')} rooms, and the busiest was killed.`);
  });
}
