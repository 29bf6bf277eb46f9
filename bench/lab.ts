// The time and the peak memory of the built `lab` command, from its start to its exit.
// Usage: npm run bench:lab [-- --towers N] [--against DIR], where DIR is another built checkout.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

const HERE = fileURLToPath(new URL('..', import.meta.url));
const REPORT_USAGE = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

const COMPARED = [
  ['standard', 'hex'],
  ['standard', 'cube'],
  ['harder', 'hex'],
];

const rounded = (value: number) => Number(value.toFixed(1));

function run(checkout: string, ...args: string[]) {
  const command = join(checkout, 'dist/cli/main.js');
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, command, ...args],
    { encoding: 'utf8' },
  );
  if (status !== 0) throw new Error(`${command} failed. Has it been built?\n${stderr}`);
  const { maxRSS, userCPUTime, systemCPUTime } = JSON.parse(stderr.trim().split('\n').at(-1)!);
  return {
    stdout,
    seconds: (performance.now() - start) / 1000,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    peakMegabytes: maxRSS / 1024,
  };
}

/** The usual run and ten times it, on two workers. */
function scaleUp(usual: number) {
  return [usual, 10 * usual].map((towers) => {
    const cost = run(HERE, 'lab', '--towers', String(towers), '--workers', '2', '--json');
    return {
      towers,
      seconds: rounded(cost.seconds),
      'CPU seconds': rounded(cost.cpuSeconds),
      'peak MB': Math.round(cost.peakMegabytes),
    };
  });
}

/** Both builds in turn on one worker. They read one file, as their built-in presets may differ. */
function compareWith(other: string, towers: number) {
  const folder = mkdtempSync(join(tmpdir(), 'carbon-tower-'));
  try {
    return COMPARED.map(([preset, shape]) => {
      const file = join(folder, `${preset}.json`);
      writeFileSync(file, run(HERE, 'preset', preset).stdout);
      const flags = ['--preset', file, '--shape', shape, '--towers', String(towers)];
      const [theirs, ours] = [other, HERE].map((checkout) => {
        const cost = run(checkout, 'lab', ...flags, '--workers', '1', '--json');
        return { ...cost, ...JSON.parse(cost.stdout) };
      });
      return {
        preset: `${preset}, ${shape}`,
        'seconds, other / this': `${rounded(theirs.seconds)} / ${rounded(ours.seconds)}`,
        'times as fast': rounded(theirs.seconds / ours.seconds),
        'by CPU time': rounded(theirs.cpuSeconds / ours.cpuSeconds),
        medians: `${theirs.median} / ${ours.median}`,
        'same height': ours.heights.filter((height, i) => height === theirs.heights[i]).length,
      };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const { values } = parseArgs({
  options: { towers: { type: 'string', default: '200' }, against: { type: 'string' } },
});
const towers = Number(values.towers);
console.log(`${cpus()[0].model}, Node ${process.versions.node}`);
console.table(values.against ? compareWith(values.against, towers) : scaleUp(towers));
