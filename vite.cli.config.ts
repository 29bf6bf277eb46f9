import { defineConfig, type Plugin } from 'vite';
import { buildName } from './scripts/build-name.ts';

/** Colyseus reports to this monitoring service if it can load it. */
const noMonitoring: Plugin = {
  name: 'no-monitoring',
  enforce: 'pre',
  resolveId: (id) => (id === '@pm2/io' ? '\0no-monitoring' : null),
  load: (id) => (id === '\0no-monitoring' ? 'export default { metric() {} }' : null),
};

export default defineConfig({
  publicDir: false,
  define: buildName(),
  plugins: [noMonitoring],
  // Everything is bundled but SQLite, whose package brings a binary for each kind of computer.
  ssr: { noExternal: true, external: ['libsql'], resolve: { mainFields: ['module', 'main'] } },
  build: {
    ssr: true,
    target: 'node20',
    outDir: 'dist/cli',
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', worker: 'src/cli/worker.ts' },
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
