import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { ReviewData } from './analysis/index.js';

/** A review that has been computed. It can always be computed again from the log. */
@Entity('reviews')
export class ReviewRow {
  @PrimaryColumn('uuid', { name: 'game_id', primaryKeyConstraintName: 'reviews_pk' })
  gameId!: string;

  @Column('json')
  review!: ReviewData;
}
