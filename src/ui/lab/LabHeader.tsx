import { ArrowLeft, ChevronDown, Play, Save, Share2 } from 'lucide-react';
import { Button, IconButton } from '../kit/Button';
import { builtInName, isKept, titleOf } from '../kit/preset-names';
import { goToShelf } from '../kit/route';
import { useDesk } from './lab';
import styles from './LabHeader.module.css';
import type { PresetDialog } from './presets/PresetDialogs';
import { labText as text } from './words/lab';

export function LabHeader({ onOpen }: { readonly onOpen: (dialog: PresetDialog) => void }) {
  const { preset, saved } = useDesk();
  const standing = builtInName(preset) ? 'builtIn' : isKept(preset, saved) ? 'saved' : 'unsaved';
  return (
    <header className={styles.header}>
      <IconButton label={text.leave} icon={ArrowLeft} onClick={goToShelf} />
      <h1>{text.title}</h1>
      <Button className={styles.preset} aria-haspopup="dialog" onClick={() => onOpen('list')}>
        <span className={styles.name}>
          <small data-standing={standing}>{text.presets.standing[standing]}</small>{' '}
          <bdi>{titleOf(preset)}</bdi>
        </span>
        <ChevronDown size="1.2em" aria-hidden />
      </Button>
      <div className={styles.actions}>
        <Button icon={Save} onClick={() => onOpen('save')}>
          {text.save.button}
        </Button>
        <Button icon={Share2} onClick={() => onOpen('share')}>
          {text.share.button}
        </Button>
        <Button tone="primary" icon={Play} onClick={() => onOpen('play')}>
          {text.play.button}
        </Button>
      </div>
    </header>
  );
}
