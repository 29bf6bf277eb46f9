import { Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { Button, ButtonRow } from '../kit/Button';
import { InputField } from './controls/Field';
import styles from './ShareLink.module.css';
import sheets from './sheets.module.css';
import { shareText as text } from './words/share';

/** The blank margin that the QR standard asks for, in modules. */
const QUIET_ZONE = 4;
/** Beyond this many characters, the modules are drawn hardly two pixels wide. */
const LONGEST_QR = 1500;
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

interface ShareLinkProps {
  /** Of the preset or the deck. */
  readonly name: string;
  readonly link: string;
  /** Buttons for the other ways to hand it over. */
  readonly children?: ReactNode;
}

/** The body of a dialog that offers a link, to scan or to copy. */
export function ShareLink({ name, link, children }: ShareLinkProps) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<keyof typeof text.copying>('waiting');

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
    <>
      {link.length <= LONGEST_QR && <QrCode link={link} />}
      {LOOPBACK.test(location.hostname) && <p className={sheets.callout}>{text.onlyHere}</p>}
      <div className={sheets.group}>
        <InputField
          ref={field}
          label={text.link(name)}
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <p className={sheets.about} role="status">
          {text.copying[outcome]}
        </p>
      </div>
      <ButtonRow>
        {children}
        <Button tone="primary" icon={Copy} onClick={() => void copy()} data-autofocus>
          {text.copy}
        </Button>
      </ButtonRow>
    </>
  );
}
