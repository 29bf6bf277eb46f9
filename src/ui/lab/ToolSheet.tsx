import { useState } from 'react';
import { Sheet } from '../kit/Sheet';
import { Choice } from './controls/Choice';
import { HandPanel } from './hand/HandPanel';
import styles from './sheets.module.css';
import { TrialsPanel } from './trials/TrialsPanel';
import { TunePanel } from './TunePanel';
import { labText as text } from './words/lab';

const TOOLS = ['trials', 'tune', 'hand'] as const;

export function ToolSheet() {
  const [tool, setTool] = useState<(typeof TOOLS)[number]>('trials');
  return (
    <Sheet className={styles.tools} aria-label={text.tools.label}>
      <Choice
        label={text.tools.label}
        choices={TOOLS}
        names={text.tools.names}
        value={tool}
        onChange={setTool}
      />
      <div key={tool} className={styles.body}>
        {tool === 'trials' && <TrialsPanel />}
        {tool === 'tune' && <TunePanel onTuned={() => setTool('trials')} />}
        {tool === 'hand' && <HandPanel />}
      </div>
    </Sheet>
  );
}
