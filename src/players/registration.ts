import { Injectable } from '@nestjs/common';
import { Config } from '../platform/config.js';
import { ApiError } from '../platform/errors.js';
import { message } from '../platform/words/message.js';

/** Whether a code invites to something that belongs to no application, and still has room. */
type CodeCheck = (code: string) => Promise<boolean>;

/** Who may register, by `REGISTRATION`. */
@Injectable()
export class Registration {
  private readonly checks: CodeCheck[] = [];

  constructor(private readonly config: Config) {}

  /** A feature that has invite codes calls it from a constructor. */
  acceptCodes(check: CodeCheck): void {
    this.checks.push(check);
  }

  /** Why someone with this code may not register, or null if they may. */
  async refusalOf(code: string | null = null): Promise<ApiError | null> {
    const { registration } = this.config;
    if (registration === 'open') return null;
    if (registration === 'closed')
      return new ApiError('REGISTRATION_CLOSED', message('registration.closed'));
    for (const invites of this.checks) if (code && (await invites(code))) return null;
    return new ApiError('REGISTRATION_CLOSED', message('registration.needsInvite'));
  }
}
