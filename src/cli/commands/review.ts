import type { Command } from 'commander';
import { checkSave, type Save } from '../../files/save';
import { accountOf, inPoints, signedPoints } from '../../solo/review/account';
import { LEAST_MISTAKE, type Mistake } from '../../solo/review/decisions';
import { reviewGame, type Review } from '../../solo/review/review';
import { readJson } from '../disk';
import { jsonOption } from '../options';
import { progressBar, report } from '../output';

/** Such as `activate source=coal plants=2`. */
function inBrief({ type, seat: _seat, ...fields }: { type: string; seat: unknown }): string {
  const shown = Object.entries(fields).filter(([, value]) => value);
  const text = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
  return [type, ...shown.map(([key, value]) => `${key}=${text(value)}`)].join(' ');
}

function describeMistake({ record }: Save, { index, round, loss, lesson }: Mistake): string[] {
  const { move, reason } = lesson.hint;
  return [
    `  Round ${round}, move ${index}, cost ${inPoints(loss)} points: ${inBrief(record.moves[index]!)}`,
    `    Better: ${inBrief(move)} (${reason.why.replaceAll('-', ' ')})`,
  ];
}

function describe(save: Save, review: Review): string[] {
  return save.setup.seats.flatMap(({ player }, seat) => {
    const { before, after, choices, tower, cards } = accountOf(review, seat);
    const mistakes = review.mistakes[seat]!.flatMap((mistake) => describeMistake(save, mistake));
    return [
      `Seat ${seat + 1}, ${player}: from a chance of ${inPoints(before)}% to ${inPoints(after)}%.`,
      `  In points: choices ${signedPoints(choices)}, the tower ${signedPoints(tower)}, cards and weather ${signedPoints(cards)}.`,
      ...(mistakes.length > 0
        ? mistakes
        : [`  No decision cost as much as ${inPoints(LEAST_MISTAKE)} points.`]),
    ];
  });
}

export function addReview(program: Command): void {
  program
    .command('review')
    .description('say where a finished tower game was won and lost')
    .argument('<save>', 'the saved game')
    .addOption(jsonOption())
    .action((path: string, { json }: { json?: boolean }) =>
      readJson(path, async (value) => {
        const save = await checkSave(value);
        const review = await reviewGame(save, progressBar('move', save.record.moves.length));
        report(json, review, () => describe(save, review));
      }),
    );
}
