import { asOneLine } from '../../lib/shown-text.js';
import { In, InputType, Out, OutputType } from '../../platform/api/index.js';
import { LONGEST_NAME } from '../name-rules.js';
import { TokenKey } from '../players.dto.js';

const CODE_EXAMPLE = '0000-1111-2222-3333-4444-5555';

/** A code is read out or pasted, so its case, spaces and dashes do not count. */
export function asRecoveryCode(typed: string): string {
  return typed.toLowerCase().replace(/[\s\p{Pd}]/gu, '');
}

@OutputType('RecoveryCode', 'A code that signs a player in once.')
export class RecoveryCodeDto {
  @Out('string', 'Pass it to the player. It is shown only this once.', { example: CODE_EXAMPLE })
  readonly code!: string;

  @Out('time', 'It is no good after this.')
  readonly expiresAt!: Date;
}

@InputType('RecoverAccountInput', 'A recovery code, and the device that it is used on.')
export class RecoverInput {
  @In('string', 'The code that the operator gave.', { tidy: asRecoveryCode, example: CODE_EXAMPLE })
  readonly code!: string;

  @In('string', 'A name for this device.', {
    optional: true,
    max: LONGEST_NAME,
    tidy: asOneLine,
    example: 'phone',
  })
  readonly label?: string | null;

  @TokenKey()
  readonly idempotencyKey?: string | null;
}
