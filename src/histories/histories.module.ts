import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../games/games.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { ForkService } from './fork.service.js';
import { HistoriesEndpoints } from './histories.endpoints.js';
import { PicturesEndpoints } from './pictures/pictures.endpoints.js';
import { PicturesService } from './pictures/pictures.service.js';
import { PngRenderer } from './pictures/png-renderer.js';
import { ExportService } from './records/export.service.js';
import { ImportService } from './records/import.service.js';
import { RecordEndpoints } from './records/record.endpoints.js';
import { ReviewRow } from './reviews/review.entity.js';
import { ReviewService } from './reviews/review.service.js';

@FeatureModule({
  imports: [TypeOrmModule.forFeature([ReviewRow]), GamesModule],
  endpoints: [RecordEndpoints, HistoriesEndpoints, PicturesEndpoints],
  providers: [
    ExportService,
    ForkService,
    ImportService,
    PicturesService,
    PngRenderer,
    ReviewService,
  ],
  exports: [ExportService],
})
export class HistoriesModule {}
