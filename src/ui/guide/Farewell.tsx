import { Hand, Play, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { LocalGame } from '../../storage/saves/local-game';
import { ButtonRow, IconButton } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { Dialog } from '../kit/Dialog';
import { takeFocus } from '../kit/focus';
import { isAssisted } from '../kit/guide';
import { goToMatch } from '../kit/route';
import { Coach } from './Coach';
import styles from './Coach.module.css';
import { firstRealGame } from './practice';
import { guideText } from './words/guide';

interface FarewellProps {
  readonly words: string;
  readonly game: LocalGame;
  readonly onRepeat: () => void;
}

export function Farewell({ words, game, onRepeat }: FarewellProps) {
  const [askingWhoStacks, setAskingWhoStacks] = useState(false);
  const setup = useStore(game.client.store, (state) => state.setup);
  const text = guideText.farewell;

  function begin(assisted: boolean) {
    goToMatch({ from: 'table', table: firstRealGame(setup, assisted) });
  }

  return (
    <>
      <Coach title={text.title} text={words}>
        <IconButton label={text.repeat} icon={RotateCcw} onClick={onRepeat} />
        <CommitButton
          tone="plain"
          onCommit={() => goToMatch({ from: 'file', save: game.toFile() })}
        >
          {text.playOn}
        </CommitButton>
        <CommitButton
          ref={takeFocus}
          className={styles.onward}
          icon={Play}
          onCommit={() => (isAssisted({ setup }) ? setAskingWhoStacks(true) : begin(false))}
        >
          {text.realGame}
        </CommitButton>
      </Coach>
      {askingWhoStacks && (
        <Dialog title={text.whoStacks} onClose={() => setAskingWhoStacks(false)}>
          <p>{text.helpCanChange}</p>
          <ButtonRow>
            <CommitButton tone="plain" onCommit={() => begin(true)}>
              {guideText.stackForMe}
            </CommitButton>
            <CommitButton data-autofocus icon={Hand} onCommit={() => begin(false)}>
              {guideText.stackMyself}
            </CommitButton>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}
