/** The service's messages, in no language yet. Local games use these too, so only English is imported. */
import { Catalogue } from '../../engine/words/catalogue.js';
import { type Message as MessageOf, messageMaker } from '../../engine/words/message.js';
import { PATTERNS } from './compiled/en.generated.js';
import type { ParamNames } from './compiled/keys.generated.js';

export type { Language } from '../../engine/words/languages.js';

export type MessageKey = keyof ParamNames;
export type Message = MessageOf<MessageKey>;
/** The words of one language: the engine's, and those of every feature. */
export type Words = Catalogue<MessageKey>;

export const message = messageMaker<ParamNames>();

export const ENGLISH: Words = new Catalogue('en', PATTERNS);
