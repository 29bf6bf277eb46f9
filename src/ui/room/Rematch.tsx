import { Check, RotateCcw } from 'lucide-react';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import { endingText } from '../match/ending/words/ending';
import { ExportButton } from '../match/ExportButton';
import styles from './RoomBar.module.css';
import { useRoom } from './use-room';
import { roomText } from './words/room';

const text = roomText.rematch;

/** It begins when everyone who is there has asked for it, and the room then forgets this game. */
export function Rematch({ describedBy }: { readonly describedBy: string }) {
  const { client, isOnline, people, you } = useRoom();
  const present = people.filter((person) => person.present);
  const ready = present.filter(({ wantsRematch }) => wantsRematch);
  const awaited = present.filter(({ wantsRematch }) => !wantsRematch);
  const names = (you?.wantsRematch ? awaited : ready).map(({ name }) => name);

  return (
    <>
      {you && (
        <CommitButton
          ref={takeFocus}
          icon={you.wantsRematch ? Check : RotateCcw}
          aria-describedby={describedBy}
          refused={you.wantsRematch || !isOnline}
          onCommit={() => client.send({ type: 'rematch' })}
        >
          {endingText.rematch}
        </CommitButton>
      )}
      <ExportButton />
      <output className={styles.readiness}>
        {ready.length === 0 ? text.about : (you?.wantsRematch ? text.awaits : text.ready)(names)}
      </output>
    </>
  );
}
