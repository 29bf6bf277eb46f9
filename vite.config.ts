import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { buildName } from './scripts/build-name.ts';
import { leanCannon } from './scripts/lean-cannon.ts';
import { leanColyseus } from './scripts/lean-colyseus.ts';
import { leanThree } from './scripts/lean-three.ts';
import { namedSizes } from './scripts/named-sizes.ts';
import { oldestBrowsers } from './scripts/oldest-browsers.ts';
import { screenChunks } from './scripts/screen-chunks.ts';
import { sharedWorkers } from './scripts/shared-workers.ts';
import { CONTENT_POLICY } from './src/cli/content-policy.ts';

const NIGHT = '#1b1826';

/** The development server needs inline scripts and styles, so only the build gets the policy. */
const contentPolicy: Plugin = {
  name: 'content-policy',
  apply: 'build',
  transformIndexHtml: (page) =>
    page.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}" />`,
    ),
};

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/storage/offline',
  filename: 'service-worker.ts',
  injectRegister: false,
  includeManifestIcons: false,
  injectManifest: { globPatterns: ['**/*'], globIgnores: ['*.webmanifest'], rollupFormat: 'iife' },
  // `npm pack` builds too, and its standard output must stay the tarball's name.
  integration: { configureCustomSWViteBuild: (build) => void (build.logLevel = 'warn') },
  manifest: {
    name: 'Carbon Tower',
    short_name: 'Carbon Tower',
    description: 'Tabletop games of energy, on a tower that really falls.',
    lang: 'en-GB',
    categories: ['games'],
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    icons: [
      { src: 'icons/192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icons/512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icons/maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig({
  base: './',
  define: buildName(),
  plugins: [
    react(),
    leanThree(),
    leanCannon,
    leanColyseus,
    sharedWorkers(),
    oldestBrowsers,
    contentPolicy,
    installable,
  ],
  css: namedSizes(),
  build: {
    outDir: 'dist/web',
    // A picture inside a script would be fetched whether or not it is shown.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 800,
    license: { fileName: 'licences.md' },
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: { codeSplitting: { groups: [screenChunks()] } },
    },
  },
  worker: { format: 'es' },
});
