// Vite bundles each worker by itself, so a game's rules and bots would be fetched once for the page
// and again for the worker. Here a worker is an entry of the page's own build, and shares its chunks.

import type { Plugin, Rolldown } from 'vite';
import { reachedFrom } from './reached-from.ts';

const WORKER = '?worker&url';

/** What a file of the build loads, at once or later. */
const loadedBy = (file?: Rolldown.OutputBundle[string]) =>
  file?.type === 'chunk' ? [...file.imports, ...file.dynamicImports] : [];

export function sharedWorkers(): Plugin {
  const workers: string[] = [];
  let inWorkers = new Set<string>();
  return {
    name: 'shared-workers',
    apply: 'build',
    enforce: 'pre',
    config: () => ({
      build: {
        modulePreload: {
          // Preloading needs a document, and a worker has none.
          resolveDependencies: (_file, needs, { hostId }) => (inWorkers.has(hostId) ? [] : needs),
        },
      },
    }),
    resolveId: {
      filter: { id: /\?worker&url$/ },
      handler(source, importer) {
        const worker = this.emitFile({ type: 'chunk', id: source.replace(WORKER, ''), importer });
        workers.push(worker);
        return `\0worker:${worker}`;
      },
    },
    load: {
      filter: { id: /^\0worker:/ },
      handler: (id) => `export default import.meta.ROLLUP_FILE_URL_${id.split(':')[1]};`,
    },
    generateBundle(_options, bundle) {
      const entries = workers.map((worker) => this.getFileName(worker));
      inWorkers = reachedFrom(entries, (file) => loadedBy(bundle[file]));
    },
  };
}
