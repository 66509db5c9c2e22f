import { Module } from '@nestjs/common';
import { LongLists } from './long-lists.js';
import { RulesetsEndpoints } from './rulesets.endpoints.js';
import { RulesetsService } from './rulesets.service.js';

@Module({
  controllers: [RulesetsEndpoints],
  providers: [RulesetsEndpoints, RulesetsService, LongLists],
  exports: [LongLists],
})
export class RulesetsModule {}
