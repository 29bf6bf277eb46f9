import { totalStars, type ActionCard } from '../../src/rules/carbon/cards';
import type { CarbonMove } from '../../src/rules/carbon/move';
import type { CarbonRules } from '../../src/rules/carbon/rules';
import type { CarbonState } from '../../src/rules/carbon/state';

interface Line {
  readonly stars: number;
  readonly blocks: number;
  readonly moves: readonly CarbonMove[];
}

const kinds = (cards: readonly ActionCard[]) =>
  cards.map(({ id }) => id.replace(/-\d+$/, '')).toSorted();

/** Alike for positions that differ only in the order of the actions, or in copies of a card. */
function keyOf({ players: [own], turn, phase, supply, deck }: CarbonState, blocks: number): string {
  const spent = { ...turn, actions: turn.actions.length, events: null };
  const cards = [own!.hand, own!.plants, supply].map(kinds);
  return JSON.stringify([cards, spent, phase, deck.length, blocks]);
}

/** Every way to play a one-turn puzzle on a tower that always stands, the fewest blocks first. */
export function everyLine(rules: CarbonRules, opening: CarbonState): Line[] {
  const lines: Line[] = [];
  const seen = new Set<string>();

  function follow(state: CarbonState, blocks: number, moves: readonly CarbonMove[]): void {
    if (rules.result(state)) {
      lines.push({ stars: totalStars(state.players[0]!.cities), blocks, moves });
      return;
    }
    const key = keyOf(state, blocks);
    if (seen.has(key)) return;
    seen.add(key);
    if (state.phase.step === 'stacking') {
      const stood = { type: 'stack', seat: 0, outcome: 'stood' } as const;
      const next = rules.tower.apply(state, { ...stood, blocks: [...state.tower, null] });
      return follow(next.state, blocks + 1, moves);
    }
    for (const move of rules.moves(rules.view(state, 0))) {
      follow(rules.apply(state, move).state, blocks, [...moves, move]);
    }
  }

  follow(opening, 0, []);
  return lines.toSorted((a, b) => a.blocks - b.blocks);
}
