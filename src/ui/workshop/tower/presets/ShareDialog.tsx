import { Download } from 'lucide-react';
import { presetFileOf } from '../../../../files/preset-file';
import { Button } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { downloadJson } from '../../../kit/download';
import { titleOf } from '../../../kit/preset-names';
import { ShareLink } from '../../ShareLink';
import { addressOf } from '../address';
import { useLabState } from '../lab';
import { labText } from '../words/lab';

const text = labText.share;

export function ShareDialog({ onClose }: { readonly onClose: () => void }) {
  const { preset, shape } = useLabState();
  return (
    <Dialog title={text.title} onClose={onClose}>
      <ShareLink name={titleOf(preset)} link={addressOf(preset, shape)}>
        <Button icon={Download} onClick={() => downloadJson(preset.name, presetFileOf(preset))}>
          {text.download}
        </Button>
      </ShareLink>
    </Dialog>
  );
}
