import { acceptLoss } from '../../../store/pending-writes';
import type { SaveSlot } from '../../../store/save-slot';
import { matchText } from '../../text/match';
import { goToMatch, goToShelf } from '../route';
import { ConfirmDeparture } from './ConfirmDeparture';
import { ExportButton } from './ExportButton';
import { useSitting } from './sitting';
import type { Departure } from './use-menu-page';

interface DepartureDialogProps {
  readonly to: Departure;
  readonly save: SaveSlot | null;
  readonly onClose: () => void;
}

/** Asks before a game is left behind, and says truly whether it is kept. */
export function DepartureDialog({ to, save, onClose }: DepartureDialogProps) {
  const { setup } = useSitting().match;
  const unsaved = save?.status.getState() === 'refused';
  const text = matchText.menu;
  const { title, about, go } = {
    restart: {
      title: text.restartTitle,
      about: text.restartAbout,
      go: () => goToMatch({ from: 'rematch', setup }),
    },
    leave: { title: text.leaveTitle, about: null, go: goToShelf },
  }[to];

  function depart() {
    if (unsaved) acceptLoss(save.id);
    go();
  }

  return (
    <ConfirmDeparture
      to={to}
      title={title}
      about={unsaved ? text.unsaved : about}
      loses={unsaved}
      rescue={unsaved && <ExportButton />}
      onGo={depart}
      onStay={onClose}
    />
  );
}
