import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import hooks from 'eslint-plugin-react-hooks';
import globals from 'globals';
import typescript from 'typescript-eslint';
import noLiteralWords from './scripts/lint/no-literal-words.js';

const BELOW_GAMES = ['lib', 'engine', 'platform', 'identity', 'players', 'decks', 'rulesets'];

/** What each part of `src` may import from the others. Imports run one way. */
const MAY_IMPORT = {
  lib: [],
  client: [],
  engine: ['lib/lists'],
  'bots/strategy': ['lib/lists', 'engine', 'games/model/bot-levels'],
  local: [
    'lib',
    'engine',
    'decks/fair-chance',
    'games/model',
    'bots/strategy',
    'platform/(errors|words/message)',
    'rulesets/move-input',
  ],
  platform: ['lib', 'engine/words'],
  identity: ['lib', 'platform'],
  players: ['lib', 'platform', 'identity'],
  decks: ['lib', 'engine', 'platform'],
  rulesets: ['lib', 'engine', 'platform', 'identity'],
  games: BELOW_GAMES,
  bots: [...BELOW_GAMES, 'games'],
  scheduling: [...BELOW_GAMES, 'games', 'bots'],
  chat: [...BELOW_GAMES, 'games'],
  notices: [...BELOW_GAMES, 'games', 'chat'],
  histories: [...BELOW_GAMES, 'games', 'bots/strategy'],
  nodes: [...BELOW_GAMES, 'games'],
  results: [...BELOW_GAMES, 'games'],
  tournaments: [...BELOW_GAMES, 'games', 'results'],
  audit: ['lib', 'platform'],
  accounts: [
    ...BELOW_GAMES,
    'games',
    'chat',
    'notices',
    'histories',
    'results',
    'tournaments',
    'audit',
  ],
  applications: [...BELOW_GAMES, 'accounts'],
  'sign-in': [...BELOW_GAMES, 'applications'],
  admin: [...BELOW_GAMES, 'games', 'chat', 'audit', 'accounts', 'applications'],
  operations: ['lib', 'engine', 'platform', 'identity', 'players', 'games', 'histories', 'audit'],
};
const PARTS = [
  ...new Set([...Object.keys(MAY_IMPORT), 'app', 'cli'].map((it) => it.split('/')[0])),
];

const NO_PACKAGES = {
  regex: '^[^.]',
  message: 'This part is pure: it imports no package, not even Node’s.',
};
const NO_ENDPOINTS = { regex: '\\.endpoints\\.js$', message: 'Only a module imports endpoints.' };
const NO_SERVICES = {
  regex: '\\.(service|endpoints)\\.js$',
  message: 'Services use this layer, never the reverse.',
};
const NO_STORES = {
  regex: '(\\.store\\.js$|/store/|^typeorm$|^pg$)',
  message: 'Only services reach the database.',
};
const NO_NEST = { regex: '^@nestjs/', message: 'The model is plain functions.' };

const OWN_CLOCK = {
  selector: `MemberExpression[object.name='Date'][property.name='now'], NewExpression[callee.name='Date'][arguments.length=0]`,
  message: 'Ask the injected WallClock, which tests can move.',
};

/** What gives a game, or changes one, with no question of who is asking. */
const ROUND_THE_DOOR = [
  { regex: '(^|/)(game\\.store|game-writer|game-parts|log\\.store)\\.js$' },
  {
    regex: '(^|/)(game|entry|snapshot)\\.entity\\.js$',
    importNamePattern: '^(Game|Entry|Snapshot|Checkpoint)Row$',
  },
  { regex: '(^|/)visit\\.js$', importNames: ['visitOf'] },
].map((it) => ({ ...it, allowTypeImports: true, message: 'Open the game through GameDoor.' }));

/** The door and the store themselves, what shows a game that the door has opened, and what serves no caller. */
const BEHIND_THE_DOOR = [
  'src/games/{access,store}/**',
  'src/games/games.module.ts',
  'src/games/lobby/game-creator.ts',
  'src/games/log/{followed-games,log.service,streams.service}.ts',
  'src/games/views/views.service.ts',
  'src/histories/records/import.service.ts',
  'src/accounts/{annulments,open-games}.ts',
  'src/notices/{alerts/alerts,inbox/notice-views}.ts',
  'src/results/matchmaking/matchmaker.ts',
  'src/tournaments/running/{referee,round-maker}.ts',
  'src/scheduling/{scheduler,vacations.service}.ts',
  'src/{operations/*,app/schema}.ts',
];

function directions(part, files, ...more) {
  const allowed = [part, ...MAY_IMPORT[part]];
  const patterns = PARTS.filter((other) => !allowed.includes(other)).map((other) => {
    const exception = allowed.find((it) => it.startsWith(`${other}/`))?.slice(other.length + 1);
    const regex = `^(\\.\\./)+${other}/${exception ? `(?!${exception}[/.])` : ''}`;
    return { regex, message: `${part} may not depend on ${other}.` };
  });
  return {
    files: [`src/${part}/${files}`],
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, ...more] }] },
  };
}

export default defineConfig(
  { ignores: ['**/dist/', 'data/', 'coverage/', '**/*.generated.ts'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['web/**', 'examples/no-back-end/**'], languageOptions: { globals: globals.browser } },
  {
    files: ['web/src/**'],
    plugins: { 'react-hooks': hooks, marbled: { rules: { 'no-literal-words': noLiteralWords } } },
    rules: {
      'marbled/no-literal-words': 'error',
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.recommended] },
  {
    files: ['{src,migrations,web}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] },
  },
  { rules: { eqeqeq: 'error', 'max-lines': ['error', 400] } },

  // A later entry replaces an earlier one for the files that both match.
  Object.keys(MAY_IMPORT)
    .filter((part) => !part.includes('/'))
    .flatMap((part) => [
      directions(part, '**/*.ts', NO_ENDPOINTS),
      directions(part, '**/*.module.ts'),
      directions(part, '**/*.endpoints.ts', NO_STORES),
    ]),
  directions('engine', '**/*.ts', NO_PACKAGES),
  directions('bots/strategy', '**/*.ts', NO_PACKAGES),
  directions('local', '**/*.ts', NO_PACKAGES),
  directions('games', 'model/*.ts', NO_SERVICES, NO_STORES, NO_NEST),
  directions('games', 'store/*.ts', NO_SERVICES),
  {
    files: ['src/**/*.ts'],
    ignores: BEHIND_THE_DOOR,
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: ROUND_THE_DOOR }] },
  },
  {
    files: ['src/**/*.ts'],
    // These run where Nest injects nothing.
    ignores: ['src/{cli,client,local}/**', 'src/**/{wall-clock,import.worker,projection}.ts'],
    rules: { 'no-restricted-syntax': ['error', OWN_CLOCK] },
  },
  {
    files: ['src/{engine,bots/strategy,games/model,tournaments/pairing}/**'],
    rules: {
      'no-restricted-globals': ['error', 'performance', 'process', 'crypto', 'fetch'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
