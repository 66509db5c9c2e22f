export { Linter } from 'eslint';
export { default as noLiteralWords } from '../../scripts/lint/no-literal-words.js';
