import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { dirname } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { siteOf } from '../../src/cli/site';
import { scratch } from './run';

test('a download that is broken off closes its file', async () => {
  const path = scratch('large.bin', '');
  // More than a socket buffers, so that the file cannot have been read to its end.
  truncateSync(path, 64 * 1024 * 1024);
  const files = [];
  const server = createServer((_request, response) =>
    response.on('pipe', (file) => files.push(file)),
  );
  server.on('request', siteOf(dirname(path)));
  onTestFinished(() => void server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const download = get(`http://127.0.0.1:${server.address().port}/large.bin`);
  await once(download, 'response');
  download.destroy();
  await expect.poll(() => files.map(({ closed }) => closed)).toEqual([true]);
});
