import { Play, RotateCcw } from 'lucide-react';
import type { MatchSetup } from '../../match/setup';
import { Button, IconButton } from '../parts/Button';
import { CommitButton } from '../parts/CommitButton';
import { takeFocus } from '../parts/focus';
import { goToGuide, goToMatch } from '../shell/route';
import { guideText } from '../text/guide';
import { Coach } from './Coach';
import styles from './Coach.module.css';
import { firstRealGame } from './practice';

interface FarewellProps {
  readonly words: string;
  readonly setup: MatchSetup;
  readonly onPlayOn: () => void;
}

export function Farewell({ words, setup, onPlayOn }: FarewellProps) {
  const text = guideText.farewell;
  return (
    <Coach title={text.title} text={words}>
      <IconButton label={text.repeat} icon={RotateCcw} onClick={() => goToGuide(setup.game)} />
      <Button onClick={onPlayOn}>{text.playOn}</Button>
      <CommitButton
        ref={takeFocus}
        className={styles.onward}
        icon={Play}
        onCommit={() => goToMatch({ from: 'table', table: firstRealGame(setup) })}
      >
        {text.realGame}
      </CommitButton>
    </Coach>
  );
}
