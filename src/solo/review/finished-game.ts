import type { Situation } from '../../games/bot';
import { CATALOGUE } from '../../games/catalogue';
import type { Reviewer } from '../../games/reviewer';
import { InputError } from '../../input/input-error';
import { positionOf } from '../../match/engine/position';
import { retrace, rewound, type MatchRecord } from '../../match/engine/record';
import { seatRisks } from '../../match/engine/seat-risk';
import type { PlayedGame } from '../../match/host/replay';
import { dealOf, type MatchSetup } from '../../match/setup';
import type { TowerRisk } from '../../risk/runs';
import type { GameTypes, Rules, Seat, Step } from '../../rules/core/contract';
import { hasReview } from '../scenario';

/** A game laid open at each of its positions. `made` counts the moves that led to one. */
export interface FinishedGame {
  readonly setup: MatchSetup;
  readonly rules: Rules;
  readonly reviewer: Reviewer;
  readonly moves: MatchRecord['moves'];
  /** The deal, and then what each move led to. */
  readonly steps: readonly Step<GameTypes>[];
  riskAt(this: void, made: number, seat: Seat): TowerRisk;
  /** All that this seat could know there. */
  situationAt(this: void, made: number, seat: Seat): Situation<GameTypes>;
}

/** Throws an `InputError` if the game cannot be reviewed. */
export async function layOpen({ setup, record }: PlayedGame): Promise<FinishedGame> {
  const game = await CATALOGUE[setup.game].load();
  const { rules } = game;
  if (!game.reviewer) {
    const why = CATALOGUE[setup.game].shape ? 'is pure stacking' : 'has no tower';
    throw new InputError(`${setup.game} ${why}, and only tower games can be reviewed`);
  }
  if (!hasReview(setup))
    throw new InputError('it is a puzzle, and only whole games can be reviewed');
  if (record.revision !== rules.revision) {
    throw new InputError('its moves no longer replay: the rules have been revised since');
  }
  if (!rules.result(record.state)) {
    throw new InputError('the game is unfinished, and only a finished one can be reviewed');
  }
  const { steps } = retrace(rules, record, dealOf(setup));
  const risks = seatRisks(rules, () => setup);
  const positionAt = (made: number) => positionOf(rules, rewound(record, steps, made));
  return {
    setup,
    rules,
    reviewer: await game.reviewer(rules.view(steps[0]!.state, null), setup.seats),
    moves: record.moves,
    steps,
    riskAt: (made, seat) => risks.towerRisk(positionAt(made), seat),
    situationAt(made, seat) {
      const position = positionAt(made);
      return {
        view: rules.view(position.state, seat),
        seen: position.events.map((event) => rules.viewEvent(event, seat)),
        towerRisk: risks.towerRisk(position, seat),
      };
    },
  };
}
