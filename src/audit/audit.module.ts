import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AuditLog } from './audit-log.js';
import { AuditEntryRow } from './audit.entity.js';

@Module({
  imports: [TypeOrmModule.forFeature([AuditEntryRow])],
  providers: [AuditLog],
  exports: [AuditLog],
})
export class AuditModule {}
