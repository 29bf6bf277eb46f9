import { useEffect, useState } from 'react';
import type { GameId } from '../../games/catalogue';
import { Dialog } from '../parts/Dialog';
import { BOXES } from '../shell/boxes';
import { causeOf } from '../shell/Notice';
import { helpText as text } from '../text/help';
import { shellText } from '../text/shell';
import { Chapters } from './Chapters';
import type { Chapter } from './help';
import { Shortcuts } from './Shortcuts';

type Outcome = { readonly chapters: readonly Chapter[] } | { readonly cause: string };

async function load(game: GameId): Promise<Outcome> {
  const box = BOXES[game];
  const { title, anywhere, guided } = text.shortcuts;
  try {
    const { chapters, shortcuts } = await box.help();
    const groups = [anywhere, ...shortcuts, ...(box.guide ? [guided] : [])];
    return { chapters: [...chapters, { title, page: <Shortcuts groups={groups} /> }] };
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
    <Dialog title={text.title(shellText.games[game].title)} wide onClose={onClose}>
      {!outcome && <output>{text.loading}</output>}
      {outcome && 'cause' in outcome && <p role="alert">{text.unavailable(outcome.cause)}</p>}
      {outcome && 'chapters' in outcome && <Chapters chapters={outcome.chapters} />}
    </Dialog>
  );
}
