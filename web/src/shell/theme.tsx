import type { JSX } from 'preact';
import { say } from '../words/say.js';
import { stored, useShared } from './shared.js';
import { Select } from './widgets.js';

const THEMES = ['device', 'light', 'dark'] as const;

const theme = stored('theme', 'device');

export function followTheme(): void {
  const apply = (): void => void (document.documentElement.dataset.theme = theme.value);
  theme.listen(apply);
  apply();
}

export function ThemeField(): JSX.Element {
  const options = THEMES.map((it) => [it, say(`shell.theme.${it}`)] as const);
  return (
    <Select
      label={say('shell.theme')}
      value={useShared(theme)}
      options={options}
      onChange={theme.set}
    />
  );
}
