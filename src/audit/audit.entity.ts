import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

@Entity('audit_entries')
@Index('audit_entries_target', ['targetId', 'id'])
export class AuditEntryRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'audit_entries_pk' })
  id!: string;

  @Column('timestamptz')
  at!: Date;

  @Column('text')
  action!: string;

  @Column('uuid', { name: 'target_id' })
  targetId!: string;

  /** Never a key, a token or a code. */
  @Column('json')
  details!: object;
}
