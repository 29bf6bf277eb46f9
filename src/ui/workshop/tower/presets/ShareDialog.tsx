import { Copy, Download } from 'lucide-react';
import { useRef, useState } from 'react';
import { encode } from 'uqr';
import { presetFileOf } from '../../../../files/preset-file';
import { Button, ButtonRow } from '../../../kit/Button';
import { Dialog } from '../../../kit/Dialog';
import { downloadJson } from '../../../kit/download';
import { titleOf } from '../../../kit/preset-names';
import { InputField } from '../../controls/Field';
import sheets from '../../sheets.module.css';
import { addressOf } from '../address';
import { useLabState } from '../lab';
import { labText } from '../words/lab';
import styles from './presets.module.css';

const text = labText.share;

/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

function QrCode({ link }: { readonly link: string }) {
  const { data, size } = encode(link, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg className={styles.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label={text.qr}>
      <path d={squares.join('')} />
    </svg>
  );
}

export function ShareDialog({ onClose }: { readonly onClose: () => void }) {
  const { preset, shape } = useLabState();
  const link = addressOf(preset, shape);
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'waiting' | 'copied' | 'selected'>('waiting');

  async function copy() {
    try {
      // There is no clipboard at all on a page that is served over plain http.
      await navigator.clipboard.writeText(link);
      setOutcome('copied');
    } catch {
      field.current?.focus();
      setOutcome('selected');
    }
  }

  return (
    <Dialog title={text.title} onClose={onClose}>
      <QrCode link={link} />
      {LOOPBACK.test(location.hostname) && <p className={sheets.callout}>{text.onlyHere}</p>}
      <div className={sheets.group}>
        <InputField
          ref={field}
          label={text.link(titleOf(preset))}
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <p className={sheets.about} role="status">
          {text.copying[outcome]}
        </p>
      </div>
      <ButtonRow>
        <Button icon={Download} onClick={() => downloadJson(preset.name, presetFileOf(preset))}>
          {text.download}
        </Button>
        <Button tone="primary" icon={Copy} onClick={() => void copy()} data-autofocus>
          {text.copy}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
