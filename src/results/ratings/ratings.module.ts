import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { PlayersModule } from '../../players/players.module.js';
import { RatingConsumer } from './rating.consumer.js';
import { RatingStore } from './rating.store.js';
import { PlayerRatingsResolver, RatingsEndpoints } from './ratings.endpoints.js';
import { RatingsService } from './ratings.service.js';

@Module({
  imports: [PlayersModule, GamesModule],
  controllers: [RatingsEndpoints],
  providers: [RatingsEndpoints, PlayerRatingsResolver, RatingConsumer, RatingStore, RatingsService],
  exports: [RatingsService],
})
export class RatingsModule {}
