import { useEffect, useState } from 'react';
import type { Hint } from '../../bots/bot';
import type { Match } from '../../match/match-state';
import type { Seat } from '../../rules/core/contract';
import { askForHint } from '../../store/bot-hints';
import { createThinker } from '../../store/bot-thinker';

export type Advice<Given extends Hint> =
  { readonly status: 'thinking' | 'failed' } | { readonly status: 'given'; readonly hint: Given };

/** Advice lasts for as long as `moment` stays the same. `ask` resolves with it, unless it is late. */
export function useHint<Given extends Hint>(match: Match, moment: unknown) {
  const [thinker] = useState(createThinker);
  const [latest, setLatest] = useState<{ moment: unknown; advice: Advice<Given> } | null>(null);
  const advice = latest && latest.moment === moment ? latest.advice : null;

  useEffect(() => thinker.stop, [thinker]);

  async function ask(seat: Seat): Promise<Given | null> {
    if (advice?.status === 'given') return advice.hint;
    if (advice?.status === 'thinking') return null;
    setLatest({ moment, advice: { status: 'thinking' } });
    try {
      // The worker forgets a game's types, but answers for the game that it was asked about.
      const hint = (await askForHint(match, seat, thinker.hint)) as Given | null;
      if (hint) setLatest({ moment, advice: { status: 'given', hint } });
      return hint;
    } catch {
      setLatest({ moment, advice: { status: 'failed' } });
      return null;
    }
  }

  return { advice, ask };
}
