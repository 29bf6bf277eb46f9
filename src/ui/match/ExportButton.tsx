import { Download } from 'lucide-react';
import { Button } from '../kit/Button';
import { downloadSave } from '../kit/download-save';
import { useSitting, useTold } from './sitting';
import { matchText } from './words/match';

/** It takes the game from the page, so it works when storage does not. */
export function ExportButton() {
  const { local } = useSitting().game;
  const { setup } = useTold();
  if (!local) return null;
  return (
    <Button icon={Download} onClick={() => downloadSave(local.toFile(), setup.game)}>
      {matchText.menu.export}
    </Button>
  );
}
