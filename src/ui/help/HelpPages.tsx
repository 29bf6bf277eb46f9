import { Chapters } from '../kit/help/Chapters';
import type { Help } from '../kit/help/help';
import { Shortcuts } from '../kit/help/Shortcuts';
import { helpText } from '../kit/words/help';

interface HelpPagesProps {
  readonly help: Help;
  readonly hasGuide: boolean;
}

/** A game's chapters, and then one on the keys. */
export function HelpPages({ help: { chapters, shortcuts }, hasGuide }: HelpPagesProps) {
  const { title, anywhere, guided } = helpText.shortcuts;
  const groups = [anywhere, ...shortcuts, ...(hasGuide ? [guided] : [])];
  return <Chapters chapters={[...chapters, { title, page: <Shortcuts groups={groups} /> }]} />;
}
