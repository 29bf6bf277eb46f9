// Finds a game that wins each challenge's gold medal, and writes them for the tests to replay.
//
//   npm run record:challenges [-- ID ...]

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { readChoice } from '../../src/input/typed-values';
import { answerBot, botRequest, questionFor } from '../../src/match/engine/bot-move';
import type { Match } from '../../src/match/engine/match-state';
import type { CarbonRules } from '../../src/rules/carbon/rules';
import type { CarbonState } from '../../src/rules/carbon/state';
import { adviceFor } from '../../src/solo/challenges/advice';
import { CHALLENGES } from '../../src/solo/challenges/challenges';
import { medalsOf, PLAYER } from '../../src/solo/challenges/medals';
import { CHALLENGE_IDS, MEDALS_EACH, type ChallengeId } from '../../src/solo/challenges/order';
import { kindOf, scenarioOf } from '../../src/solo/scenario';
import { everyLine } from './every-line';
import { moveText, placingText, playAssisted, RECORDINGS, type Recording } from './recording';

const MOST_TRIES = 100;

function placeBlock(match: Match): string {
  const { tower, towerAction } = match.store.getState();
  const { placing } = adviceFor({
    scenario: scenarioOf(match.setup)!,
    settings: match.towerSettings!,
    tower,
    toFollow: towerAction!.of - towerAction!.block,
    hands: match.setup.seats.map((_, seat) => match.handOf(seat)),
  });
  return placingText(placing);
}

/** A one-turn puzzle is solved by trying every line. In a whole game, the expert chooses. */
async function chooseMove(id: ChallengeId, match: Match) {
  const { state, pending } = match.store.getState();
  const seat = pending[0]!.by as number;
  if (seat !== PLAYER) return answerBot(botRequest(match, seat));
  const { scenario, goal } = CHALLENGES[id];
  if (kindOf(scenario) === 'game')
    return answerBot({ ...questionFor(match, seat), level: 'expert' });
  const lines = everyLine(match.rules as CarbonRules, state as CarbonState);
  return lines.find(({ stars }) => stars >= goal[0][1])!.moves[0]!;
}

async function findGold(id: ChallengeId): Promise<Recording> {
  for (let seed = 1; seed <= MOST_TRIES; seed++) {
    const steps: string[] = [];
    const played = await playAssisted(id, seed, async (match) => {
      const placing = match.store.getState().towerAction !== null;
      steps.push(placing ? placeBlock(match) : moveText(await chooseMove(id, match)));
      return steps.at(-1)!;
    });
    if (medalsOf(played) === MEDALS_EACH) return { seed, steps: steps.join('; ') };
  }
  throw new Error(`${id}: no gold medal in ${MOST_TRIES} tries.`);
}

const asked = process.argv.slice(2).map((id) => readChoice(id, CHALLENGE_IDS));
const recordings = existsSync(RECORDINGS) ? JSON.parse(readFileSync(RECORDINGS, 'utf8')) : {};
for (const id of asked.length > 0 ? asked : CHALLENGE_IDS) {
  recordings[id] = await findGold(id);
  console.log(`${id}: gold at try ${recordings[id].seed}`);
  writeFileSync(RECORDINGS, `${JSON.stringify(recordings, null, 2)}\n`);
}
