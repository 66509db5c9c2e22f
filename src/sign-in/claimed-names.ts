import { validateSync } from 'class-validator';
import { asOneLine } from '../lib/shown-text.js';
import { wordsIn } from '../platform/words/catalogues.js';
import { type Language, message } from '../platform/words/message.js';
import { RegisterInput } from '../players/players.dto.js';

const NAMING_CLAIMS = ['name', 'nickname', 'given_name', 'preferred_username'];

/** The first name in a provider's claims that one could register with. Others see it, so it is no address. */
export function nameIn(claims: Readonly<Record<string, unknown>>): string | undefined {
  return NAMING_CLAIMS.map((claim) => claims[claim])
    .filter((it) => typeof it === 'string')
    .map(asOneLine)
    .find((name) => !name.includes('@') && couldRegisterAs(name));
}

export function standInName(language: Language): string {
  return wordsIn(language).say(message('oidc.unnamed'));
}

function couldRegisterAs(name: string): boolean {
  const input = Object.assign(new RegisterInput(), { name });
  return validateSync(input, { stopAtFirstError: true }).length === 0;
}
