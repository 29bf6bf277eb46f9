import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The code that a room's screens and its server must have alike. */
const FOLDERS = ['rules', 'physics', 'hands', 'match', 'rooms'];

/** For Vite's `define`. Line endings differ between checkouts of the same code, and do not count. */
export function buildName() {
  const hash = createHash('sha256');
  for (const folder of FOLDERS.map((name) => join(import.meta.dirname, '../src', name))) {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
    const sources = files.filter((file) => file.endsWith('.ts'));
    for (const file of sources.map((path) => path.replaceAll('\\', '/')).sort()) {
      hash.update(readFileSync(join(folder, file), 'utf8').replaceAll('\r', ''));
    }
  }
  return { BUILD_NAME: JSON.stringify(hash.digest('hex').slice(0, 16)) };
}
