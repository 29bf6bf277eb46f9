import type { ComponentProps } from 'react';
import { useLongPress } from '../../../kit/use-long-press';
import { useCarbonTable } from '../table/use-carbon-table';
import type { Reading } from './pages';

/** A small card that leads to no move, so that any press reads it. */
export function Readable({ reading, ...rest }: ComponentProps<'button'> & { reading: Reading }) {
  const { read } = useCarbonTable();
  const longPress = useLongPress(() => read(reading));
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => read(reading)}
      {...longPress}
      {...rest}
    />
  );
}
