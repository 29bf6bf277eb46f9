import type { CountedGame } from '../../lab/games/count';
import type { GameSeries } from '../../lab/games/series';
import { createJob, type Job } from '../../lab/jobs/job';
import { startGameWorkers } from '../../lab/jobs/workers';
import { useRoute } from '../kit/route';

type GameJob<Report> = Job<Report, GameSeries, CountedGame>;

/** It goes on while another part of the workshop is open, and stops when the workshop is left. */
export function createGameJob<Report>(): GameJob<Report> {
  const job: GameJob<Report> = createJob(startGameWorkers);
  useRoute.subscribe(({ place }) => place.screen !== 'workshop' && job.cancel());
  return job;
}
