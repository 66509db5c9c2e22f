import { Injectable } from '@nestjs/common';
import { PersonalData } from '../../dist/src/platform/personal-data.js';

@Injectable()
export class TrophyData {
  constructor(personalData: PersonalData) {
    personalData.register({ table: 'trophies', exported: ['game_id'], onReset: 'keep' });
  }
}
