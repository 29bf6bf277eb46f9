import { CircleHelp, LogOut, Pause, RotateCcw, ScrollText, Undo2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import { settings } from '../../storage/settings';
import { IconButton } from '../kit/Button';
import { useShortcuts } from '../kit/use-shortcuts';
import { useUndo } from '../kit/use-undo';
import styles from './MatchScreen.module.css';
import { useSitting } from './sitting';
import type { MenuPage } from './use-menu-page';
import { matchText } from './words/match';

const NOTE_MILLISECONDS = 4000;

interface MenuProps {
  /** False while the screen changes hands. */
  readonly mayUndo: boolean;
  readonly onOpen: (page: MenuPage) => void;
}

export function Menu({ mayUndo, onOpen }: MenuProps) {
  const { client, room } = useSitting().game;
  const takeBack = useUndo(client);
  const isSeated = room?.seat !== null;
  const isLive = isSeated && room?.isOnline !== false;
  const canUndo = takeBack !== null && mayUndo && isLive;
  const [note, setNote] = useState<{ readonly text: string } | null>(null);
  const text = matchText.menu;

  useEffect(() => {
    const timer = note && setTimeout(() => setNote(null), NOTE_MILLISECONDS);
    return () => clearTimeout(timer ?? undefined);
  }, [note]);

  function undo() {
    if (!isLive) return;
    if (canUndo) takeBack();
    const whyNot = mayUndo ? text.nothingToUndo : text.takeScreenFirst;
    setNote({ text: canUndo ? text.undone : whyNot });
  }

  useShortcuts({
    u: undo,
    l: () => onOpen('log'),
    '?': () => onOpen('rules'),
    m: () => settings.setState(({ muted }) => ({ muted: !muted })),
  });

  const { roomy, wide } = styles;
  return (
    <nav className={styles.menu} aria-label={text.label}>
      {isSeated && (
        <IconButton
          label={text.undo}
          icon={Undo2}
          aria-keyshortcuts="U"
          aria-disabled={!canUndo}
          onClick={undo}
        />
      )}
      <IconButton
        className={roomy}
        label={text.log}
        icon={ScrollText}
        aria-keyshortcuts="L"
        onClick={() => onOpen('log')}
      />
      <IconButton
        className={roomy}
        label={text.rules}
        icon={CircleHelp}
        aria-keyshortcuts="?"
        onClick={() => onOpen('rules')}
      />
      {!room && (
        <IconButton
          className={wide}
          label={text.restart}
          icon={RotateCcw}
          onClick={() => onOpen('restart')}
        />
      )}
      <IconButton
        className={wide}
        label={text.leave}
        icon={LogOut}
        onClick={() => onOpen('leave')}
      />
      <IconButton label={text.pause} icon={Pause} onClick={() => onOpen('pause')} />
      <p className={styles.note} aria-live="polite">
        {note?.text}
      </p>
    </nav>
  );
}
