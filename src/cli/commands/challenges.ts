import type { Command } from 'commander';
import { CHALLENGES } from '../../solo/challenges/challenges';
import { CHALLENGE_IDS } from '../../solo/challenges/order';
import { challengeTitles } from '../../solo/challenges/words/titles';
import { kindOf, type Kind } from '../../solo/scenario';
import { jsonOption } from '../options';
import { report } from '../output';

const KINDS: Readonly<Record<Kind, string>> = {
  stacking: 'a stacking puzzle',
  turn: 'a puzzle of one turn',
  game: 'a whole game',
};

function listChallenges({ json }: { readonly json?: boolean }): void {
  const challenges = CHALLENGE_IDS.map((id) => {
    const { game, scenario } = CHALLENGES[id];
    return { id, title: challengeTitles[id], game, kind: kindOf(scenario) };
  });
  const width = Math.max(...CHALLENGE_IDS.map((id) => id.length));
  report(json, challenges, () =>
    challenges.map(
      ({ id, title, game, kind }) => `${id.padEnd(width)}  ${title}: ${KINDS[kind]} of ${game}`,
    ),
  );
}

export function addChallenges(program: Command): void {
  program
    .command('challenges')
    .description('list the challenges, the easiest first')
    .addOption(jsonOption())
    .action(listChallenges);
}
