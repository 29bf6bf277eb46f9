import { useEffect, useState } from 'react';
import type { GameId } from '../../games/catalogue';
import { Dialog } from '../parts/Dialog';
import type { GameScreen } from '../parts/game-screen';
import { BOXES } from '../shell/boxes';
import { causeOf } from '../shell/Notice';
import { helpText } from '../text/help';
import { shellText } from '../text/shell';
import { HelpDialog } from './HelpDialog';

interface ShelfHelpProps {
  readonly game: GameId;
  readonly onClose: () => void;
}

/** The help of a game that is still in its box. */
export function ShelfHelp({ game, onClose }: ShelfHelpProps) {
  const [opened, setOpened] = useState<{ screen: GameScreen } | { cause: string } | null>(null);

  useEffect(() => {
    BOXES[game].open().then(
      (screen) => setOpened({ screen }),
      (error: unknown) => setOpened({ cause: causeOf(error) }),
    );
  }, [game]);

  if (!opened) return null;
  if ('screen' in opened)
    return <HelpDialog game={game} screen={opened.screen} onClose={onClose} />;
  return (
    <Dialog title={helpText.title(shellText.games[game].title)} onClose={onClose}>
      <p role="alert">{helpText.unavailable(opened.cause)}</p>
    </Dialog>
  );
}
