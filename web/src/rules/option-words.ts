/** What the editor calls the options and their values. A new one goes by its own name until the catalogues have it. */
import type { ApiError, Ruleset } from 'marbled/client';
import { capitalised } from '../text/joining.js';
import { say, sayIfKnown } from '../words/say.js';

export interface Refusal {
  /** The option at fault, if the service names one. */
  readonly option: string | null;
  readonly text: string;
  readonly retry?: () => void;
}

/** `holesPerSide` as "Holes per side", and `any-corner` as "Any corner". */
function spelledOut(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, ' $&').replaceAll('-', ' ').toLowerCase());
}

export function labelOf(option: string): string {
  return sayIfKnown(`rules.label.${option}`) ?? spelledOut(option);
}

export function valueName(option: string, value: string): string {
  return sayIfKnown(`rules.value.${option}.${value}`) ?? spelledOut(value);
}

/** Why rules cannot be played, from the field that the service names, such as `ruleset.house.faces[0].then`. */
export function refusalOf({ field }: Pick<ApiError, 'field'>, { house }: Ruleset): Refusal {
  const [, part, option, index] = field?.split(/[.[\]]/) ?? [];
  if (part !== 'house' || !option) return { option: null, text: say('rules.wrongTable') };
  const face = option === 'faces' && index && house?.faces?.[Number(index)]?.face;
  if (face) return { option, text: say('rules.faceConflict', { face }) };
  const text = sayIfKnown(`rules.conflict.${option}`);
  return { option, text: text ?? say('rules.conflict', { option: labelOf(option) }) };
}
