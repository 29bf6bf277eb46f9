import { LogOut, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../parts/Button';
import { CommitButton } from '../../parts/CommitButton';
import { Dialog } from '../../parts/Dialog';
import { matchText } from '../../text/match';
import type { Departure } from './use-menu-page';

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
