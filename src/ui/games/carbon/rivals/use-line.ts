import { useEffect, useState } from 'react';
import type { Lines, Remark } from './remarks';

/** Each rival's are a download of their own. */
const LINES = import.meta.glob<Lines>('./lines/*.ts', { import: 'default' });

/** The words of a remark, once they are here. If they cannot be fetched, the rival keeps quiet. */
export function useLine(style: string, remark: Pick<Remark, 'occasion' | 'line'> | null) {
  const [lines, setLines] = useState<Lines | null>(null);
  useEffect(() => {
    LINES[`./lines/${style}.ts`]!().then(setLines, () => setLines(null));
  }, [style]);
  const choices = remark && lines?.[remark.occasion];
  return choices?.[remark!.line % choices.length];
}
