import { In, InputFields, Out, OutputType, pageOf, PageQuery } from '../platform/api/index.js';

export const AUDIT_ACTIONS = [
  'player-created',
  'player-updated',
  'player-exported',
  'player-deleted',
  'recovery-code-created',
  'game-ended',
  'result-corrected',
  'game-hidden',
  'game-shown',
  'message-removed',
  'application-created',
  'application-updated',
  'application-deleted',
  'key-created',
  'key-revoked',
  'backup-made',
] as const;

export type AuditAction = (typeof AUDIT_ACTIONS)[number];

const ID_EXAMPLE = '019b76de-77a0-7000-b1c2-3e4f5a6b7c8d';

@OutputType('AuditEntry', 'Something that the operator did.')
export class AuditEntryDto {
  @Out('id', 'The entry’s id.', { example: ID_EXAMPLE })
  readonly id!: string;

  @Out('time', 'When it was done.')
  readonly at!: Date;

  @Out('string', 'What was done.', { known: AUDIT_ACTIONS })
  readonly action!: string;

  @Out('id', 'The player, game or application that it was done to. For a backup, all zeros.', {
    example: ID_EXAMPLE,
  })
  readonly targetId!: string;

  @Out('metadata', 'What was asked for. It is emptied when its player is deleted.', {
    example: { banned: true },
  })
  readonly details!: object;
}

export const AuditEntryPage = pageOf(AuditEntryDto, 'AuditEntry');

@InputFields()
export class AuditQuery extends PageQuery {
  @In('id', 'Only what was done to this player, game or application.', { optional: true })
  readonly targetId?: string | null;
}
