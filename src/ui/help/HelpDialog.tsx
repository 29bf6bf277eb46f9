import { useEffect, useState, type ReactNode } from 'react';
import type { GameId } from '../../games/catalogue';
import { BOXES } from '../games/boxes';
import { Dialog } from '../kit/Dialog';
import { causeOf } from '../kit/Notice';
import { helpText as text } from '../kit/words/help';

type Outcome = { readonly pages: ReactNode } | { readonly cause: string };

async function load(game: GameId): Promise<Outcome> {
  const box = BOXES[game];
  try {
    const [help, { HelpPages }] = await Promise.all([box.help(), import('./HelpPages')]);
    return { pages: <HelpPages help={help} box={box} /> };
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

interface HelpDialogProps {
  readonly game: GameId;
  readonly onClose: () => void;
}

/** A game's rules, and the keys. */
export function HelpDialog({ game, onClose }: HelpDialogProps) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => void load(game).then(setOutcome), [game]);
  return (
    <Dialog title={text.title(BOXES[game].title)} wide onClose={onClose}>
      {!outcome && <output>{text.loading}</output>}
      {outcome && 'cause' in outcome && <p role="alert">{text.unavailable(outcome.cause)}</p>}
      {outcome && 'pages' in outcome && outcome.pages}
    </Dialog>
  );
}
