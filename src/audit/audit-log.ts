import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, Repository } from 'typeorm';
import { idCursorOf, Page, Pager } from '../platform/api/index.js';
import { ApiError, invalidInput } from '../platform/errors.js';
import { isId, LAST_ID, newId } from '../platform/ids.js';
import { PersonalData } from '../platform/personal-data.js';
import { WallClock } from '../platform/wall-clock.js';
import type { AuditAction, AuditEntryDto, AuditQuery } from './audit.dto.js';
import { AuditEntryRow } from './audit.entity.js';

/** The record of what the operator has done. */
@Injectable()
export class AuditLog {
  constructor(
    @InjectRepository(AuditEntryRow) private readonly rows: Repository<AuditEntryRow>,
    private readonly pager: Pager,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'audit_entries',
      columns: ['target_id'],
      exported: async (targetId) => ({
        moderation: await rows.find({ where: { targetId }, order: { id: 'DESC' } }),
      }),
      // What was done stays on record, but not the names that it involved.
      erase: (targetId) => rows.update({ targetId }, { details: {} }),
      isPersonalWhen: `NEW.details::text <> '{}'`,
      onReset: 'keep',
    });
  }

  /**
   * The entry is written first, so that no crash leaves a change without one. It is taken back
   * only if the change is refused or turns out to be a repeat, and so is known not to have happened.
   */
  async record<Result>(
    action: AuditAction,
    targetId: string,
    details: object,
    change: () => Promise<Result>,
    isRepeat: (result: Result) => boolean = () => false,
  ): Promise<Result> {
    const id = newId();
    await this.rows.insert({ id, at: this.clock.date(), action, targetId, details });
    try {
      const result = await change();
      if (isRepeat(result)) await this.rows.delete({ id });
      return result;
    } catch (error) {
      if (error instanceof ApiError) await this.rows.delete({ id });
      throw error;
    }
  }

  /** Newest first. */
  async page(query: AuditQuery): Promise<Page<AuditEntryDto>> {
    const [{ targetId }, size] = [query, this.pager.sizeOf(query)];
    if (targetId && !isId(targetId)) throw invalidInput('targetId', 'must be an id.');
    const rows = await this.rows.find({
      where: { id: LessThan(idCursorOf(query) ?? LAST_ID), ...(targetId && { targetId }) },
      order: { id: 'DESC' },
      take: size + 1,
    });
    return Page.of(rows, size, ({ id }) => id);
  }
}
