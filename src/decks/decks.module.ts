import { Module } from '@nestjs/common';
import { DecksEndpoints } from './decks.endpoints.js';
import { DecksService } from './decks.service.js';

@Module({
  controllers: [DecksEndpoints],
  providers: [DecksEndpoints, DecksService],
  exports: [DecksService],
})
export class DecksModule {}
