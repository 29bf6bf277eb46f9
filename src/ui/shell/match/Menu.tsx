import { CircleHelp, LogOut, Pause, Play, RotateCcw, ScrollText } from 'lucide-react';
import { useStore } from 'zustand';
import { settings, SPEEDS } from '../../../store/settings';
import { Button, ButtonRow, IconButton } from '../../parts/Button';
import { CommitButton } from '../../parts/CommitButton';
import { Dialog } from '../../parts/Dialog';
import { shellText } from '../../text/shell';
import { goToShelf } from '../route';
import styles from './MatchScreen.module.css';

export type MenuPage = 'log' | 'rules' | 'pause' | 'restart';

const text = shellText.menu;

export function Menu({ onOpen }: { readonly onOpen: (page: MenuPage) => void }) {
  return (
    <nav className={styles.menu} aria-label={text.label}>
      <IconButton label={text.log} icon={ScrollText} onClick={() => onOpen('log')} />
      <IconButton label={text.rules} icon={CircleHelp} onClick={() => onOpen('rules')} />
      <IconButton label={text.pause} icon={Pause} onClick={() => onOpen('pause')} />
      <IconButton label={text.restart} icon={RotateCcw} onClick={() => onOpen('restart')} />
      <IconButton label={text.leave} icon={LogOut} onClick={goToShelf} />
    </nav>
  );
}

interface MenuDialogProps {
  readonly onRestart: () => void;
  readonly onClose: () => void;
}

export function PauseDialog({ onRestart, onClose }: MenuDialogProps) {
  const chosen = useStore(settings, ({ speed }) => speed);
  return (
    <Dialog title={text.paused} onClose={onClose}>
      <fieldset className={styles.speeds}>
        <legend>{text.speed}</legend>
        <ButtonRow>
          {SPEEDS.map((speed) => (
            <Button
              key={speed}
              aria-pressed={speed === chosen}
              onClick={() => settings.setState({ speed })}
            >
              {text.speeds[speed]}
            </Button>
          ))}
        </ButtonRow>
      </fieldset>
      <Button tone="primary" icon={Play} data-autofocus onClick={onClose}>
        {text.resume}
      </Button>
      <ButtonRow>
        <Button icon={RotateCcw} onClick={onRestart}>
          {text.restart}
        </Button>
        <Button icon={LogOut} onClick={goToShelf}>
          {text.leave}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

export function RestartDialog({ onRestart, onClose }: MenuDialogProps) {
  return (
    <Dialog title={text.restartTitle} onClose={onClose}>
      <p>{text.restartAbout}</p>
      <ButtonRow>
        <Button data-autofocus onClick={onClose}>
          {text.playOn}
        </Button>
        <CommitButton icon={RotateCcw} onCommit={onRestart}>
          {text.restart}
        </CommitButton>
      </ButtonRow>
    </Dialog>
  );
}
