// Where to put a block, and which way up. It is all that a bot has to decide, and it is the hint.

import type { Placing } from '../../risk/imagined-block';
import { chanceToStand } from '../../risk/runs';
import { pick } from '../../rules/core/random';
import { blocksThisTurn } from '../../rules/last-one-standing/turn';
import type { StandingTypes, StandingView } from '../../rules/last-one-standing/types';
import type { BotLevel, Placer, Stacking } from '../bot';

type BlockInHand = Pick<Stacking<StandingTypes>, 'view' | 'faces' | 'handingOn'>;
type Choice = Required<Pick<Placing, 'face' | 'mending'>>;

/** From the spot that steadies the tower, through the middle, towards the nastiest. */
const SAFE_SPOTS = [0, 1];
const ALL_SPOTS = [...SAFE_SPOTS, -0.5, -1];

/** By then any tower that is worth a thought has fallen. */
const BLOCKS_FORESEEN = 24;

const choicesOf = ({ faces }: BlockInHand, spots: readonly number[]): Choice[] =>
  faces.flatMap((face) => spots.map((mending) => ({ face, mending })));

/** `costOf` is given the risk of this block, and then of each one after it. */
function cheapest(
  block: BlockInHand,
  choices: readonly Choice[],
  costOf: (run: readonly number[]) => number,
): Choice {
  return choices
    .map((choice) => ({ choice, cost: costOf(block.handingOn(choice)) }))
    .reduce((best, each) => (each.cost < best.cost ? each : best)).choice;
}

const isLastOfTurn = (view: StandingView) => view.stacked + 1 === blocksThisTurn(view);

/** Against rivals it looks to the turn's second block, and otherwise a few blocks further. */
function safest(block: BlockInHand): Choice {
  const blocks = block.view.form === 'versus' ? 2 : 4;
  // A block that could lie flat gains nothing by standing.
  const choices = choicesOf({ ...block, faces: block.faces.slice(0, 1) }, SAFE_SPOTS);
  return cheapest(block, choices, (run) => 1 - chanceToStand(run, blocks));
}

/** The chance that the fall is this seat's, if so many players stack a block each until it comes. */
function chanceOfBlame(run: readonly number[], players: number): number {
  let chance = 0;
  for (let before = 0; before < BLOCKS_FORESEEN; before += players) {
    chance += chanceToStand(run, before) - chanceToStand(run, before + 1);
  }
  return chance;
}

/** Against rivals, the last block of a turn may be worth a risk if it leaves them a worse one. */
export function bestPlacing(block: BlockInHand): Choice {
  const { view } = block;
  if (view.form !== 'versus' || !isLastOfTurn(view)) return safest(block);
  const players = view.lives.filter((left) => left > 0).length;
  return cheapest(block, choicesOf(block, ALL_SPOTS), (run) => chanceOfBlame(run, players));
}

/** Each level also has a hand of its own. The novice and the casual bot leave it all to habit. */
export const PLACERS: Readonly<Partial<Record<BotLevel, Placer<StandingTypes>>>> = {
  random: (block, random) => pick(random, choicesOf(block, ALL_SPOTS)),
  learner: bestPlacing,
  regular: bestPlacing,
  expert: bestPlacing,
};
