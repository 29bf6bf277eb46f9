import { useEffect, useState, type ReactNode } from 'react';
import type { GameId } from '../../games/catalogue';
import { BOXES } from '../games/boxes';
import { Dialog } from '../kit/Dialog';
import { causeOf } from '../kit/Notice';
import { helpText as text } from '../kit/words/help';

type Outcome = { readonly pages: ReactNode } | { readonly cause: string };

async function load(game: GameId, ownView: unknown): Promise<Outcome> {
  const box = BOXES[game];
  try {
    const [help, { HelpPages }] = await Promise.all([box.help(), import('./HelpPages')]);
    const chapters = (ownView ? help.chaptersForOwnFile?.(ownView) : null) ?? help.chapters;
    return { pages: <HelpPages help={{ ...help, chapters }} box={box} /> };
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

interface HelpDialogProps {
  readonly game: GameId;
  /** A view of the match, if it was dealt from the players' own deck or map. */
  readonly ownView?: unknown;
  readonly onClose: () => void;
}

/** A game's rules, and the keys. */
export function HelpDialog({ game, ownView, onClose }: HelpDialogProps) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => void load(game, ownView).then(setOutcome), [game, ownView]);
  return (
    <Dialog title={text.title(BOXES[game].title)} wide onClose={onClose}>
      {!outcome && <output>{text.loading}</output>}
      {outcome && 'cause' in outcome && <p role="alert">{text.unavailable(outcome.cause)}</p>}
      {outcome && 'pages' in outcome && outcome.pages}
    </Dialog>
  );
}
