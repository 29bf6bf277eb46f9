import { useState } from 'react';
import type { Hint } from '../../games/bot';
import type { GameClient } from '../../match/client';

export type Advice<Given extends Hint> =
  { readonly status: 'thinking' | 'failed' } | { readonly status: 'given'; readonly hint: Given };

/** Advice lasts for as long as `moment` stays the same. `ask` resolves with it, unless it is late. */
export function useHint<Given extends Hint>(client: GameClient, moment: unknown) {
  const [latest, setLatest] = useState<{ moment: unknown; advice: Advice<Given> } | null>(null);
  const advice = latest && latest.moment === moment ? latest.advice : null;

  async function ask(): Promise<Given | null> {
    if (advice?.status === 'given') return advice.hint;
    if (advice?.status === 'thinking') return null;
    setLatest({ moment, advice: { status: 'thinking' } });
    try {
      // A message forgets a game's types, but the host answers for the game that it runs.
      const hint = (await client.hint()) as Given | null;
      if (hint) setLatest({ moment, advice: { status: 'given', hint } });
      return hint;
    } catch {
      setLatest({ moment, advice: { status: 'failed' } });
      return null;
    }
  }

  return { advice, ask };
}
