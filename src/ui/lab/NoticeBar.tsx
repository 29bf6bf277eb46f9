import { X } from 'lucide-react';
import { Button, IconButton } from '../kit/Button';
import { Sheet } from '../kit/Sheet';
import { shellText } from '../kit/words/shell';
import { openPreset, shapeMeantBy } from './editing';
import { useDesk, useLab } from './lab';
import styles from './NoticeBar.module.css';
import { labText } from './words/lab';

export function NoticeBar() {
  const { desk } = useLab();
  const { notice } = useDesk();
  if (!notice) return null;
  const { message, problem, undo } = notice;
  return (
    <Sheet className={styles.notice} role={problem ? 'alert' : 'status'}>
      <p>{message}</p>
      {undo && (
        <Button onClick={() => openPreset(desk, undo, shapeMeantBy(undo))}>
          {labText.presets.undo}
        </Button>
      )}
      <IconButton
        label={shellText.close}
        icon={X}
        onClick={() => desk.setState({ notice: null })}
      />
    </Sheet>
  );
}
