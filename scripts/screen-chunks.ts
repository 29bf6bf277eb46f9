// The bundler gives a chunk to every set of screens that share a module, which makes dozens of tiny
// files that compress badly. Here all that the shelf needs comes together, and so does all that every
// match needs. What the workers use is kept apart, since they have no document.

import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';
import { reachedFrom } from './reached-from.ts';

const idOf = (file: string) => normalizePath(resolve('src', file));

/** In the order in which they load. A module goes with the first that needs it. */
const SCREENS = {
  shelf: idOf('ui/main.tsx'),
  match: idOf('ui/match/MatchLoader.tsx'),
};
const WORKERS = [
  'match/host/bot-worker.ts',
  'lab/jobs/lab-worker.ts',
  'solo/review/review-worker.ts',
  'solo/daily-par-worker.ts',
].map(idOf);

function chunkNames(graph: Rolldown.ChunkingContext): Map<string, string> {
  const atOnce = (id: string) => graph.getModuleInfo(id)?.importedIds ?? [];
  const later = (id: string) => graph.getModuleInfo(id)?.dynamicallyImportedIds ?? [];
  const inWorkers = reachedFrom(WORKERS, (id) => [...atOnce(id), ...later(id)]);
  const names = new Map<string, string>();
  for (const [screen, entry] of Object.entries(SCREENS).toReversed()) {
    for (const id of reachedFrom([entry], atOnce)) {
      names.set(id, inWorkers.has(id) ? `${screen}-logic` : screen);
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
