// A game through nginx and TLS, set up exactly as the manual says.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMAND, folder, freePort, launch, need, serve } from './processes';

export async function proxy(): Promise<void> {
  need('nginx-light', '/usr/sbin/nginx');
  const [certificate, key, settings] = ['cert.pem', 'key.pem', 'nginx.conf'].map((name) =>
    join(folder, name),
  );
  const subject = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const files = ['-keyout', key, '-out', certificate];
  execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...subject, ...files], {
    stdio: 'ignore',
  });

  const port = await freePort();
  const origin = `https://127.0.0.1:${port}`;
  const server = await serve('--data', join(folder, 'data'), '--origin', origin);
  const site = /```nginx\n([^`]*)```/
    .exec(readFileSync('docs/hosts/rooms.md', 'utf8'))[1]
    .replace('443', `127.0.0.1:${port}`)
    .replace(/\S*fullchain.pem/, certificate)
    .replace(/\S*privkey.pem/, key)
    .replace('http://127.0.0.1:4747/', server.url);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    settings,
    `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch.join(' ')} ${site} }`,
  );
  await launch('/usr/sbin/nginx', ['-p', folder, '-c', settings, '-e', 'stderr'], port);

  const table = ['--game', 'power-failure', '--seats', 'regular,regular', '--json'];
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: certificate };
  const output = execFileSync(
    process.execPath,
    [COMMAND, 'simulate', ...table, '--server', origin],
    { env },
  );
  const [{ turns, rejoins }] = JSON.parse(output).games;
  assert.equal(rejoins, 0);
  console.log(`Two bots played ${turns} turns through nginx and TLS.`);
}
