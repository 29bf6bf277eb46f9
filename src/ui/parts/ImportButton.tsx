import { Upload } from 'lucide-react';
import { useRef } from 'react';
import { causeOf } from '../shell/Notice';
import { Button } from './Button';

interface ImportButtonProps {
  /** Is given the file's JSON, unchecked. Whatever it throws is reported as the file's fault. */
  readonly onRead: (value: unknown) => void | Promise<void>;
  readonly onFault: (file: string, cause: string) => void;
  readonly children: string;
}

export function ImportButton({ onRead, onFault, children }: ImportButtonProps) {
  const picker = useRef<HTMLInputElement>(null);

  async function importFrom(input: HTMLInputElement) {
    const file = input.files?.[0];
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = '';
    if (!file) return;
    try {
      const { checkFileSize, parseJsonFile } = await import('../../files/json-text');
      checkFileSize(file.size);
      await onRead(parseJsonFile(new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      onFault(file.name, causeOf(error));
    }
  }

  return (
    <>
      <Button icon={Upload} onClick={() => picker.current!.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden onChange={({ target }) => void importFrom(target)} />
    </>
  );
}
