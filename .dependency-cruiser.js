/** The seeded generator is the one part of the rules that the tower's side shares. */
const RANDOM = 'rules/core/random';

const TOWER = ['physics', 'hands', 'risk'];
const HEADLESS = ['language', 'input', 'rules', ...TOWER, 'games', 'match'];

/** Each folder under src/, and the other folders that it may import. */
const LAYERS = {
  language: ['storage/json-storage'],
  input: ['language'],
  rules: [],
  physics: [],
  hands: ['physics', RANDOM],
  risk: ['hands', 'physics', RANDOM],
  games: ['language', 'input', 'rules', 'risk'],
  match: HEADLESS,
  solo: HEADLESS,
  lab: [...HEADLESS, 'solo'],
  files: HEADLESS,
  rooms: [...HEADLESS, 'files'],
  server: [...HEADLESS, 'solo', 'files', 'rooms'],
  storage: [...HEADLESS, 'solo', 'rooms', 'files'],
  scene: ['physics'],
  ui: [...HEADLESS, 'rooms', 'solo', 'files', 'lab', 'storage', 'scene'],
  cli: [...HEADLESS, 'rooms', 'server', 'solo', 'files', 'lab'],
};

/** The app's screens, under src/ui/. Add a new one before those that it imports. */
const SCREENS = [
  'room',
  'guide',
  'match',
  'review',
  'workshop',
  'shelf',
  'lobby',
  'people',
  'solo',
  'install',
  'backup',
  'settings',
  'help',
];

/** Each folder under src/ui/ may import only those after it. App.tsx may import them all. */
const UI_ORDER = [...SCREENS, 'games', 'stacking', 'kit'];

/** A folder that is on no list would be held to no rule. */
function foldersAreListed(parent, names) {
  const unlisted = { path: `^${parent}/[^/]+/`, pathNot: `^${parent}/(${names.join('|')})/` };
  const rule = { name: 'folder-is-listed-in-dependency-cruiser-js', severity: 'error' };
  return [
    { ...rule, from: unlisted, to: {} },
    { ...rule, from: {}, to: unlisted },
  ];
}

/** Libraries that tie code to one environment, and the only folders that may use them. */
const CONFINED = {
  'cannon-es': 'physics',
  three: 'scene',
  'react|react-dom': 'ui',
};

/** A game's three folders. `carbon` is what the tower games share, and `core` is no game. */
const IN_A_GAME = '^src/(rules|games|ui/games)/(?!core/)[^/]+/';
const GAME_LISTS = '^src/(games/catalogue|ui/games/boxes)\\.ts$';
/** Solo play and the workshop are made for the two tower games. */
const FOR_TOWER_GAMES = '^src/(solo|ui/solo|lab/games|ui/workshop)/';

export default {
  forbidden: [
    ...Object.entries(LAYERS).map(([layer, allowed]) => ({
      name: `${layer}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/${layer}/` },
      to: { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})[/.]` },
    })),
    ...UI_ORDER.map((folder, place) => ({
      name: `ui-${folder}-imports-one-way`,
      severity: 'error',
      from: { path: `^src/ui/${folder}/` },
      to: { path: '^src/ui/', pathNot: `^src/ui/(${UI_ORDER.slice(place).join('|')})/` },
    })),
    ...foldersAreListed('src', Object.keys(LAYERS)),
    ...foldersAreListed('src/ui', UI_ORDER),
    ...Object.entries(CONFINED).map(([library, layer]) => ({
      name: `library-belongs-to-${layer}`,
      severity: 'error',
      from: { pathNot: `^src/${layer}/` },
      to: { path: `node_modules/(@types/)?(${library})/` },
    })),
    {
      name: 'rules-use-no-library-but-the-cipher',
      severity: 'error',
      from: { path: '^src/rules/' },
      to: { pathNot: ['^src/', 'node_modules/@noble/ciphers/'] },
    },
    {
      name: 'node-belongs-to-cli-and-server',
      severity: 'error',
      from: { pathNot: '^src/(cli|server)/' },
      to: { dependencyTypes: ['core'] },
    },
    {
      name: 'no-game-imports-another',
      severity: 'error',
      from: { path: '^src/(?:rules|games|ui/games)/([^/]+)/' },
      to: {
        path: '^src/(rules|games|ui/games)/[^/]+/',
        pathNot: '^src/(rules|games|ui/games)/(core|carbon|$1)/',
      },
    },
    {
      name: 'shared-code-imports-no-game',
      severity: 'error',
      from: { pathNot: [IN_A_GAME, GAME_LISTS, FOR_TOWER_GAMES] },
      to: { path: IN_A_GAME },
    },
    {
      name: 'lists-import-only-entries-and-boxes',
      severity: 'error',
      from: { path: GAME_LISTS },
      to: { path: IN_A_GAME, pathNot: '/(entry|box)\\.ts$' },
    },
    {
      name: 'solo-and-workshop-import-only-tower-games',
      severity: 'error',
      from: { path: FOR_TOWER_GAMES },
      to: { path: IN_A_GAME, pathNot: '/(carbon|power-failure|power-on)/' },
    },
    {
      name: 'the-page-knows-only-its-client',
      severity: 'error',
      from: { path: '^src/ui/' },
      to: { path: '^src/match/(host/|engine/match)' },
    },
    {
      name: 'no-cycles',
      severity: 'error',
      from: {},
      // A translation takes its type from the English, which imports it.
      to: { circular: true, viaOnly: { pathNot: '\\.[a-z]{2}-[A-Z]{2}\\.ts$' } },
    },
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
