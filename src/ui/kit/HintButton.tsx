import { Lightbulb } from 'lucide-react';
import { Button, type ButtonProps } from './Button';

/** The table listens for the key. Where room is short, it may hide the word and keep the bulb. */
export function HintButton({ label, ...rest }: ButtonProps & { readonly label: string }) {
  return (
    <Button icon={Lightbulb} aria-label={label} aria-keyshortcuts="H" data-part="hint" {...rest}>
      <span>{label}</span>
    </Button>
  );
}
