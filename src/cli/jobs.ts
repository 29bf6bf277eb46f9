// The work that a command may hand to another thread. Arguments and results are plain JSON.

import { saveOf } from '../files/save';
import { CATALOGUE } from '../games/catalogue';
import { recordTrial, runTrial } from '../lab/trial';
import { stackByOdds } from '../match/engine/by-odds';
import { createMatch } from '../match/engine/match';
import { playOut } from '../match/engine/play-out';
import { stackByHand } from '../match/engine/tower-action';
import type { MatchSetup } from '../match/setup';
import { buildTower } from '../physics/scripted-tower';
import { mindingTheGoal } from '../solo/challenges/advice';
import { medalsOf } from '../solo/challenges/medals';

async function playGame(setup: MatchSetup, tower: 'physics' | 'odds', keepSave: boolean) {
  const game = await CATALOGUE[setup.game].load();
  const stacker = mindingTheGoal(tower === 'odds' ? stackByOdds : stackByHand);
  const match = createMatch(game, setup, undefined, stacker);
  const ending = await playOut(match);
  const medals = medalsOf(match);
  const result = {
    ...ending,
    ...game.tally?.(match.log(null)),
    ...(medals !== undefined && { medals }),
  };
  return { result, save: keepSave ? JSON.stringify(saveOf(match)) : null };
}

export const JOBS = { buildTower, runTrial, recordTrial, playGame };

export type Jobs = typeof JOBS;
