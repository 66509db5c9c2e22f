import type { JSX } from 'preact';
import { stored, useShared } from './shared.js';
import { Select } from './widgets.js';

const THEMES = [
  ['device', 'As this device is set'],
  ['light', 'Light'],
  ['dark', 'Dark'],
] as const;

const theme = stored('theme', 'device');

export function followTheme(): void {
  const apply = (): void => void (document.documentElement.dataset.theme = theme.value);
  theme.listen(apply);
  apply();
}

export function ThemeField(): JSX.Element {
  return <Select label="Theme" value={useShared(theme)} options={THEMES} onChange={theme.set} />;
}
