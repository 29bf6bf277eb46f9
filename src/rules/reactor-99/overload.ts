import type { Draft } from './draft';

export function overload(draft: Draft): void {
  const { state, events } = draft;
  const { seat } = state.turn;
  const player = state.players[seat]!;
  const shown = [...player.hand];
  player.tokens--;
  state.phase = { step: 'meltdown', shown };
  draft.revealed = true;
  events.push({ type: 'overloaded', seat, shown, meter: state.meter, tokens: player.tokens });
}
