import type { Box } from '../kit/box';
import { Chapters } from '../kit/help/Chapters';
import type { Help } from '../kit/help/help';
import { Shortcuts } from '../kit/help/Shortcuts';
import { helpText } from '../kit/words/help';

interface HelpPagesProps {
  readonly help: Help;
  readonly box: Box;
}

/** A game's chapters, the first with its credit, and then one on the keys. */
export function HelpPages({ help: { chapters, shortcuts }, box }: HelpPagesProps) {
  const { title, anywhere, guided } = helpText.shortcuts;
  const groups = [anywhere, ...shortcuts, ...(box.guide ? [guided] : [])];
  const first = chapters[0]!;
  const page = (
    <>
      {first.page}
      <small>{box.credit}</small>
    </>
  );
  const keys = { title, page: <Shortcuts groups={groups} /> };
  return <Chapters chapters={[...chapters.with(0, { ...first, page }), keys]} />;
}
