// Node loads this file, not Jest, which cannot load the script as it is.
export { startPooler } from '../../scripts/postgres.js';
