import { Download } from 'lucide-react';
import { Button } from '../kit/Button';
import { downloadSave } from '../kit/download-save';
import { useSitting, useTold } from './sitting';
import { matchText } from './words/match';

/** It takes the game from the page, so it works when storage does not. */
export function ExportButton() {
  const { game } = useSitting();
  const { setup } = useTold();
  return (
    <Button icon={Download} onClick={() => downloadSave(game.toFile(), setup.game)}>
      {matchText.menu.export}
    </Button>
  );
}
