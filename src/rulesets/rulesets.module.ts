import { Module } from '@nestjs/common';
import { RulesetsEndpoints } from './rulesets.endpoints.js';
import { RulesetsService } from './rulesets.service.js';

@Module({
  controllers: [RulesetsEndpoints],
  providers: [RulesetsEndpoints, RulesetsService],
})
export class RulesetsModule {}
