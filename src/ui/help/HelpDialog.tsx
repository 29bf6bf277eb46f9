import type { GameId } from '../../games/catalogue';
import { Dialog } from '../parts/Dialog';
import type { GameScreen } from '../parts/game-screen';
import { BOXES } from '../shell/boxes';
import { helpText as text } from '../text/help';
import { shellText } from '../text/shell';
import { Chapters } from './Chapters';
import { Shortcuts } from './Shortcuts';

interface HelpDialogProps {
  readonly game: GameId;
  readonly screen: GameScreen;
  readonly onClose: () => void;
}

/** A game's rules, and the keys. */
export function HelpDialog({ game, screen, onClose }: HelpDialogProps) {
  const { title, anywhere, guided } = text.shortcuts;
  const groups = [anywhere, ...screen.shortcuts, ...(BOXES[game].guide ? [guided] : [])];
  return (
    <Dialog title={text.title(shellText.games[game].title)} wide onClose={onClose}>
      <Chapters chapters={[...screen.chapters, { title, page: <Shortcuts groups={groups} /> }]} />
    </Dialog>
  );
}
