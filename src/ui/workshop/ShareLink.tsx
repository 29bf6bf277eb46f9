import { Copy } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../kit/Button';
import { copyFrom, isOnlyHere } from '../kit/links';
import { QrCode } from '../kit/QrCode';
import { InputField } from './controls/Field';
import sheets from './sheets.module.css';
import { shareText as text } from './words/share';

/** Beyond this many characters, the modules are drawn hardly two pixels wide. */
const LONGEST_QR = 1500;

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
    setOutcome((await copyFrom(field.current!)) ? 'copied' : 'selected');
  }

  return (
    <>
      {link.length <= LONGEST_QR && <QrCode link={link} label={text.qr} />}
      {isOnlyHere() && <p className={sheets.callout}>{text.onlyHere}</p>}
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
