import { FUELLED_SOURCES, type ActionCard } from '../../../rules/carbon/cards';
import { bestCitiesFor } from '../../../rules/carbon/city-choice';
import { energySoFar } from '../../../rules/carbon/energy';
import { legalMovesButPass } from '../../../rules/carbon/legal-moves';
import type { CarbonMove, MoveOf } from '../../../rules/carbon/move';
import { sparestFirst } from '../../../rules/carbon/payment-choice';
import { actionsLeft } from '../../../rules/carbon/turn-order';
import type { CarbonTypes } from '../../../rules/carbon/types';
import type { CarbonView } from '../../../rules/carbon/view';
import { nextFraction, pick } from '../../../rules/core/random';
import type { Bot } from '../../bot';
import { lessDisdained } from './endgame';
import { familyOf } from './favourite';
import { routineMove } from './routine';
import type { Style } from './styles';

/** It keeps this many cards for paying before it plays another. */
const CARDS_IN_RESERVE = 3;

/** The least activation that wins a city, or else the first of several that together would. */
function runForCity(view: CarbonView, moves: readonly CarbonMove[]): CarbonMove | undefined {
  const energy = energySoFar(view).total;
  if (bestCitiesFor(view, energy).length > 0) return undefined;
  const output = (run: MoveOf<'activate'>) => run.plants * view.terms.plants[run.source].energy;
  const runs = moves
    .filter((move) => move.type === 'activate')
    .sort((a, b) => output(b) - output(a));
  const flatOut = FUELLED_SOURCES.flatMap((type) => runs.find((run) => run.source === type) ?? [])
    .map(output)
    .sort((a, b) => b - a)
    .slice(0, actionsLeft(view.turn))
    .reduce((sum, more) => sum + more, energy);
  const enough = runs.findLast((run) => bestCitiesFor(view, energy + output(run)).length > 0);
  return enough ?? (bestCitiesFor(view, flatOut).length > 0 ? runs[0] : undefined);
}

function isToItsTaste({ favourite, adds }: Style, card: ActionCard): boolean {
  return card.type === 'event' ? Boolean(adds?.event) : familyOf(card) === favourite?.family;
}

function preparations(
  view: CarbonView,
  moves: readonly CarbonMove[],
  style: Style | undefined,
): readonly CarbonMove[] {
  const ofType = (type: CarbonMove['type']) => moves.filter((move) => move.type === type);
  const bare = view.players[view.turn.seat]!.plants.length < 2;
  const mayPlay = bare || view.hand.length > CARDS_IN_RESERVE;
  const usual = [...(mayPlay ? [ofType('build'), ofType('play-event')] : []), ofType('take')];
  const liked = [...view.hand, ...view.supply].filter((card) => style && isToItsTaste(style, card));
  const preferred = usual.map((choices) =>
    choices.filter((move) => 'card' in move && liked.some(({ id }) => id === move.card)),
  );
  return [...preferred, ...usual].find((choices) => choices.length > 0) ?? moves;
}

/**
 * Plays as in a first game: runs plants when a city is in reach, and never minds the tower. It
 * weighs nothing, so a style only tells it which cards to reach for, and which cities to pass over.
 * Its zeal is the chance that it does reach for them.
 */
export function noviceBot(style?: Style): Bot<CarbonTypes> {
  return ({ view }, random) => {
    const wanted = lessDisdained(view, style?.disdain ?? 0);
    const routine = routineMove(wanted, () => sparestFirst(view));
    if (routine) return routine;
    const moves = legalMovesButPass(view);
    const heeded = style && nextFraction(random) < style.zeal ? style : undefined;
    return runForCity(wanted, moves) ?? pick(random, preparations(view, moves, heeded));
  };
}
