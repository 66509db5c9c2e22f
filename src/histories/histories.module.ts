import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { ForkService } from './fork.service.js';
import { HistoriesEndpoints } from './histories.endpoints.js';
import { PicturesService } from './pictures/pictures.service.js';
import { ExportService } from './record/export.service.js';
import { ImportService } from './record/import.service.js';
import { RecordEndpoints } from './record/record.endpoints.js';
import { ReviewService } from './review/review.service.js';
import { StatsService } from './stats.service.js';

const ENDPOINTS = [RecordEndpoints, HistoriesEndpoints];

@Module({
  imports: [PlayersModule, GamesModule],
  controllers: ENDPOINTS,
  providers: [
    ...ENDPOINTS,
    ExportService,
    ForkService,
    ImportService,
    PicturesService,
    ReviewService,
    StatsService,
  ],
})
export class HistoriesModule {}
