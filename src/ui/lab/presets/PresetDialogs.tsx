import { CATALOGUE, TOWER_GAME_IDS } from '../../../games/catalogue';
import { SetUp } from '../../shelf/SetUp';
import { presetInForce, useLabState } from '../lab';
import { ListDialog } from './ListDialog';
import { SaveDialog } from './SaveDialog';
import { ShareDialog } from './ShareDialog';

export type PresetDialog = 'list' | 'save' | 'share' | 'play';

/** Set-up for the game that has the shape on show, with the settings on show. */
function PlayDialog({ onClose }: { readonly onClose: () => void }) {
  const chosen = useLabState();
  const game = TOWER_GAME_IDS.find((id) => CATALOGUE[id].shape === chosen.shape)!;
  return <SetUp game={game} brought={presetInForce(chosen)} onClose={onClose} />;
}

const DIALOGS = { list: ListDialog, save: SaveDialog, share: ShareDialog, play: PlayDialog };

export function PresetDialogs({
  dialog,
  onClose,
}: {
  readonly onClose: () => void;
  readonly dialog: PresetDialog;
}) {
  const Open = DIALOGS[dialog];
  return <Open onClose={onClose} />;
}
