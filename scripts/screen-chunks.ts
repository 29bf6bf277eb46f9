// The bundler gives a chunk to every set of screens that share a module, which makes dozens of tiny
// files that compress badly. Here all that the shelf needs comes together, and so does all that every
// match needs, and what the two tower games share. What the workers use is kept apart, since they have no document.

import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { reachedFrom } from './reached-from.ts';

const idOf = (file: string) => normalizePath(resolve('src', file));

/** In the order in which they load. A module goes with the first that needs it. */
const SCREENS = {
  shelf: { entries: ['ui/main.tsx'], within: '' },
  match: {
    entries: [
      'ui/match/MatchLoader.tsx',
      ...['TableFrame', 'SeatList', 'Tabs'].map((part) => `ui/kit/table/${part}.tsx`),
    ],
    within: '',
  },
  // Other games use some of what these import, and must not be sent the rest with it.
  carbon: {
    entries: ['games/power-on/game.ts', 'ui/games/power-on/screen.tsx'],
    within: '/carbon/',
  },
};
const WORKERS = [
  'match/host/bot-worker.ts',
  'lab/jobs/lab-worker.ts',
  'lab/jobs/games-worker.ts',
  'solo/review/review-worker.ts',
  'solo/daily-par-worker.ts',
].map(idOf);

const ICON_INDEX = /\/lucide-react\/dist\/esm\/lucide-react\.mjs$/;
const ICON_IMPORT = /import \{([^}]*)\} from 'lucide-react'/;

/** An import from the icons' index reaches every icon, but needs only those that it names. */
function iconsNamedBy(importer: string, index: string): string[] {
  const names = ICON_IMPORT.exec(readFileSync(importer, 'utf8'))?.[1]!.match(/\w+/g) ?? [];
  const exports = readFileSync(index, 'utf8');
  return names.flatMap((name) => {
    const file = new RegExp(`as ${name}\\b.*'(.*)'`).exec(exports)?.[1];
    return file ? normalizePath(resolve(index, '..', file)) : [];
  });
}

function chunkNames(graph: Rolldown.ChunkingContext): Map<string, string> {
  const atOnce = (id: string) =>
    (graph.getModuleInfo(id)?.importedIds ?? []).flatMap((each) =>
      ICON_INDEX.test(each) ? iconsNamedBy(id, each) : each,
    );
  const later = (id: string) => graph.getModuleInfo(id)?.dynamicallyImportedIds ?? [];
  const inWorkers = reachedFrom(WORKERS, (id) => [...atOnce(id), ...later(id)]);
  const names = new Map<string, string>();
  for (const [screen, { entries, within }] of Object.entries(SCREENS).toReversed()) {
    for (const id of reachedFrom(entries.map(idOf), atOnce)) {
      if (id.includes(within)) names.set(id, inWorkers.has(id) ? `${screen}-logic` : screen);
    }
  }
  return names;
}

export function screenChunks(): Rolldown.CodeSplittingGroup {
  let names: Map<string, string> | undefined;
  return {
    debugName: 'screens',
    name: (id, graph) => (names ??= chunkNames(graph)).get(id),
    includeDependenciesRecursively: false,
  };
}
