export { reviewOf as default } from './analysis/index.js';
