import { clockwise, countAt, isAgent, isQuest, spotsIn, type Spot } from './board';
import { designOf } from './cards';
import { isMet } from './conditions';
import type { Draft } from './draft';
import { stackEffects } from './effects';
import { drawEncounter } from './encounter';
import { outlookAt } from './forecast';
import { scrap } from './hands';
import { killPowerless } from './pieces';
import { checkForVictor } from './round';
import { ROUND_END, type Board, type RoundEndStep } from './state';
import { changeInfluence, score } from './tracks';
import type { Effect } from './vocabulary';

/** The reward or the end-of-round effects that a piece has earned as things stand. */
function earnedBy(board: Board, { location, piece }: Spot): readonly Effect[] {
  const design = designOf(piece.card);
  if (design.type === 'quest')
    return isMet(board, piece.seat!, location, design.objective) ? design.reward : [];
  if (!('atRoundEnd' in design) || !design.atRoundEnd) return [];
  const { when, effects } = design.atRoundEnd;
  return !when || isMet(board, piece.seat!, location, when) ? effects : [];
}

/** All conditions are read first. Then the fewest points go first, and creatures last. */
function triggerEffects(draft: Draft): void {
  const { state } = draft;
  const seats = clockwise(state, state.leader).sort(
    (a, b) => state.players[a]!.points - state.players[b]!.points,
  );
  const due = spotsIn(state.locations)
    .map((spot) => ({ ...spot, effects: earnedBy(state, spot) }))
    .filter(({ effects }) => effects.length > 0);
  const inOrder = [...seats, null].flatMap((seat) =>
    due.filter(({ piece }) => piece.seat === seat),
  );
  for (const { location, slot, piece } of inOrder) {
    const { card, seat } = piece;
    if (isQuest(piece)) {
      location.slots[slot] = null;
      scrap(draft, card);
      draft.events.push({ type: 'quest-completed', seat: seat!, card, location: location.id });
    } else {
      draft.events.push({ type: 'round-end-effect', card, location: location.id });
    }
  }
  killPowerless(draft, null);
  for (const { location, piece, effects } of inOrder.toReversed()) {
    stackEffects(draft, { seat: piece.seat, source: piece.card.kind, here: location.id }, effects);
  }
}

function checkInfluence(draft: Draft): void {
  for (const location of draft.state.locations) {
    const { strongest, dominator } = outlookAt(draft.state, location);
    if (strongest !== null) changeInfluence(draft, location, strongest, 1);
    if (dominator !== null) score(draft, dominator, location.id);
  }
}

function degrade(draft: Draft): void {
  for (const location of draft.state.locations) {
    location.influence.forEach((held, seat) => {
      if (held > 1 && countAt(location, seat, isAgent) === 0)
        changeInfluence(draft, location, seat, -1);
    });
  }
}

const STEPS: Readonly<Record<RoundEndStep, (draft: Draft) => void>> = {
  encounter: drawEncounter,
  effects: triggerEffects,
  influence: checkInfluence,
  degradation: degrade,
  victor: checkForVictor,
};

export function proceed(draft: Draft): void {
  const { phase } = draft.state;
  if (phase.step !== 'round-end') throw new RangeError('The round has not ended.');
  const next = ROUND_END[ROUND_END.indexOf(phase.next) + 1];
  if (next) draft.state.phase = { step: 'round-end', next };
  draft.events.push({ type: 'step-began', step: phase.next });
  STEPS[phase.next](draft);
}
