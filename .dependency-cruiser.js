/** The seeded generator is the one part of the rules that the tower's side shares. */
const RANDOM = 'rules/core/random';

/** Each folder under src/, and the other folders that it may import. */
const LAYERS = {
  translation: [],
  rules: [],
  physics: [],
  hands: ['physics', RANDOM],
  risk: ['hands', 'physics', RANDOM],
  lab: ['risk', 'hands', 'physics', RANDOM],
  bots: ['rules', 'risk'],
  games: ['rules', 'bots'],
  match: ['rules', 'physics', 'hands', 'risk', 'bots', 'games'],
  files: ['translation', 'match', 'rules', 'physics', 'hands', 'risk', 'bots', 'games'],
  store: ['files', 'lab', 'match', 'rules', 'physics', 'hands', 'risk', 'bots', 'games'],
  scene: ['physics'],
  ui: [
    'translation',
    'scene',
    'store',
    'files',
    'lab',
    'match',
    'rules',
    'physics',
    'hands',
    'risk',
    'bots',
    'games',
  ],
  cli: ['files', 'lab', 'match', 'rules', 'physics', 'hands', 'risk', 'bots', 'games'],
};

/** Libraries that tie code to one environment, and the only folders that may use them. */
const CONFINED = {
  'cannon-es': 'physics',
  three: 'scene',
  'react|react-dom': 'ui',
};

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `${layer}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})[/.]` },
    })),
    ...Object.entries(CONFINED).map(([library, layer]) => ({
      name: `library-belongs-to-${layer}`,
      severity: 'error',
      from: { pathNot: `^src/${layer}/` },
      to: { path: `node_modules/(@types/)?(${library})/` },
    })),
    {
      name: 'rules-use-no-library',
      severity: 'error',
      from: { path: '^src/rules/' },
      to: { pathNot: '^src/' },
    },
    {
      name: 'node-belongs-to-cli',
      severity: 'error',
      from: { pathNot: '^src/cli/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-game-imports-another',
      severity: 'error',
      from: { path: '^src/(?:rules|bots)/([^/]+)/' },
      to: { path: '^src/(rules|bots)/[^/]+/', pathNot: '^src/(rules|bots)/(core|$1)/' },
    },
    {
      name: 'no-tower-game-imports-another',
      severity: 'error',
      from: { path: '^src/(rules|bots|ui)/carbon/(power-[^/]+)/' },
      to: { path: '/carbon/power-[^/]+/', pathNot: '/carbon/$2/' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    { name: 'imports-resolve', severity: 'error', from: {}, to: { couldNotResolve: true } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'default'],
      mainFields: ['module', 'main'],
    },
  },
};
