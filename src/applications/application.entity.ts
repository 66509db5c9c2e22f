import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ApplicationLimits } from '../platform/application-limits.js';

/** Its name is in `players` and its keys are in `tokens`, both under this id. */
@Entity('applications')
export class ApplicationRow {
  @PrimaryColumn('uuid', { primaryKeyConstraintName: 'applications_pk' })
  id!: string;

  /** Only those that the operator has set. The rest follow the settings. */
  @Column('jsonb')
  limits!: Partial<ApplicationLimits>;

  /** The OpenID provider whose ID tokens sign its players in. */
  @Column('jsonb', { nullable: true })
  oidc!: { readonly issuer: string; readonly audience: string } | null;
}
