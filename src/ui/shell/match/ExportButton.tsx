import { Download } from 'lucide-react';
import { saveOf } from '../../../files/save';
import { Button } from '../../parts/Button';
import { downloadSave } from '../../parts/download-save';
import { matchText } from '../../text/match';
import { useSitting } from './sitting';

/** It takes the game from the page, so it works when storage does not. */
export function ExportButton() {
  const { match } = useSitting();
  return (
    <Button icon={Download} onClick={() => downloadSave(saveOf(match), match.setup.game)}>
      {matchText.menu.export}
    </Button>
  );
}
