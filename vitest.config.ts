import { defineConfig } from 'vitest/config';
import { boundImports } from './scripts/bound-imports.ts';

/** These change globals, or test code that keeps state. The rest share a worker's loaded modules. */
const STATEFUL = [
  'tests/{storage,language,rooms}/**/*.test.ts',
  'tests/solo/daily.test.ts',
  'tests/match/host/{autoplay,bot-thinker}.test.ts',
  'tests/ui/kit/use-wake-lock.test.ts',
  'tests/ui/people/*.test.ts',
  'tests/ui/workshop/**/{editor,editing,practice}.test.ts',
  'tests/ui/games/power-grid/map/set-up.test.ts',
  'tests/ui/games/power-play/card-rules.test.ts',
];

export default defineConfig({
  plugins: [boundImports],
  test: {
    // Only to end a test that hangs. A busy machine can make one twenty times slower.
    testTimeout: 600_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'isolated', include: STATEFUL } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/**/*.test.ts'],
          exclude: STATEFUL,
          isolate: false,
        },
      },
    ],
  },
});
