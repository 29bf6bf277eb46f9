import { Upload } from 'lucide-react';
import { useRef, useState } from 'react';
import { InputError } from '../../input/input-error';
import { Button } from './Button';
import { causeOf } from './Notice';
import { ownFilesText, type ImportKind } from './words/own-files';

interface ImportButtonProps {
  readonly kind: ImportKind;
  /** Is given the file's JSON, or that of a deck's sheet. Whatever it throws goes to `onFault`. */
  readonly onRead: (value: unknown) => void | Promise<void>;
  readonly onFault: (file: string, cause: string) => void;
  readonly children: string;
}

export function ImportButton({ kind, onRead, onFault, children }: ImportButtonProps) {
  const picker = useRef<HTMLInputElement>(null);

  const [busy, setBusy] = useState(false);

  async function importFrom(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
    if (!file) return;
    setBusy(true);
    try {
      const reader = (await import('../../files/file-reader')).readerFor(file.name, kind);
      reader.checkSize(file.size);
      await reader.read(new Uint8Array(await file.arrayBuffer()), onRead);
    } catch (error) {
      const cause = causeOf(error);
      onFault(file.name, error instanceof InputError ? ownFilesText.notA(kind, cause) : cause);
    }
    setBusy(false);
  }

  return (
    <>
      <Button icon={Upload} aria-disabled={busy} onClick={() => busy || picker.current!.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={({ target }) => void importFrom(target)} />
    </>
  );
}
