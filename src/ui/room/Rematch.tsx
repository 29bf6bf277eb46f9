// A rematch begins when everyone who is there has asked for it. `LastGame` then shows this one.

import { Check, RotateCcw } from 'lucide-react';
import { CommitButton } from '../kit/CommitButton';
import { takeFocus } from '../kit/focus';
import { endingText } from '../match/ending/words/ending';
import { useRoom } from './use-room';
import { roomText } from './words/room';

export function Rematch({ describedBy }: { readonly describedBy: string }) {
  const { client, isOnline, you } = useRoom();
  if (!you) return null;
  return (
    <CommitButton
      ref={takeFocus}
      icon={you.wantsRematch ? Check : RotateCcw}
      aria-describedby={describedBy}
      refused={you.wantsRematch || !isOnline}
      onCommit={() => client.send({ type: 'rematch' })}
    >
      {endingText.rematch}
    </CommitButton>
  );
}

export function Readiness() {
  const { people, you } = useRoom();
  const text = roomText.rematch;
  const namesOf = (areReady: boolean) =>
    people
      .filter(({ present, wantsRematch }) => present && wantsRematch === areReady)
      .map(({ name }) => name);

  if (you?.wantsRematch) return text.awaits(namesOf(false));
  return namesOf(true).length > 0 ? text.ready(namesOf(true)) : text.about;
}
