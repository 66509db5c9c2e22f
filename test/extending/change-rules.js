// Preloaded into a service, this adds an option and edits a preset, as a later release might.
import { findPreset } from '../../dist/src/engine/house/presets.js';
import { OPTION_NAMES, OPTIONS } from '../../dist/src/engine/rules/options.js';

OPTIONS.tailwind = { type: 'boolean', neutral: false, about: 'An option of a later release.' };
OPTION_NAMES.unshift('tailwind');

const dog = findPreset('dog');
const { house } = dog;
dog.house = (seats) => ({ ...house(seats), holesPerSide: 12, suits: 4, jokers: 0 });
