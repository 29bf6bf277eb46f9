import { CATALOGUE } from '../games/catalogue';
import { stackByOdds } from '../match/engine/by-odds';
import { createMatch } from '../match/engine/match';
import { playOut } from '../match/engine/play-out';
import { seatFor } from '../match/seat';
import { deriveSeed } from '../rules/core/random';
import { attemptOf, MEASURES, PLAYER } from './challenges/medals';
import type { Daily } from './daily';
import { dailySetup } from './daily-setups';
import { scenarioOf } from './scenario';

/** One try would be mostly the luck of the tower. */
const TRIES = 5;

/**
 * The stars, or the blocks stacked, of the regular bot in the player's seat: the middle one of a few
 * tries. Every try has the day's deal, and its own luck on the tower.
 */
export async function parOf(daily: Daily): Promise<number> {
  const setup = dailySetup(daily, seatFor('regular'));
  const game = await CATALOGUE[setup.game].load();
  const choices = { scenario: { ...scenarioOf(setup), deal: setup.seed } };
  const scores: number[] = [];
  for (let tried = 0; tried < TRIES; tried++) {
    const seed = deriveSeed(setup.seed, tried);
    const match = createMatch(game, { ...setup, choices, seed }, undefined, stackByOdds);
    const result = await playOut(match);
    scores.push(
      daily.kind === 'game' ? result.scores[PLAYER]! : MEASURES.stacked(attemptOf(match)),
    );
  }
  return scores.toSorted((a, b) => a - b)[(TRIES - 1) / 2]!;
}
