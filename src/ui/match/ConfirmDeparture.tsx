import { LogOut, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { Dialog } from '../kit/Dialog';
import type { Departure } from './use-menu-page';
import { matchText } from './words/match';

interface ConfirmDepartureProps {
  readonly to: Departure;
  readonly title: string;
  readonly about: string | null;
  /** What is left behind cannot be had again. */
  readonly loses: boolean;
  /** A button that keeps what would be lost. */
  readonly rescue?: ReactNode;
  readonly onGo: () => void;
  readonly onStay: () => void;
}

/** The question before a game or a guide is left or started again. */
export function ConfirmDeparture(props: ConfirmDepartureProps) {
  const { to, title, about, loses, rescue, onGo, onStay } = props;
  return (
    <Dialog title={title} onClose={onStay}>
      {about && <p>{about}</p>}
      <ButtonRow>
        <Button data-autofocus onClick={onStay}>
          {matchText.menu.playOn}
        </Button>
        {rescue}
        <CommitButton
          tone={loses ? 'danger' : 'primary'}
          icon={to === 'leave' ? LogOut : RotateCcw}
          onCommit={onGo}
        >
          {matchText.menu[to]}
        </CommitButton>
      </ButtonRow>
    </Dialog>
  );
}
