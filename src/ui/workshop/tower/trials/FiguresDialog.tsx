import { NEVER_FELL } from '../../../../lab/trial';
import { Dialog } from '../../../kit/Dialog';
import styles from '../../sheets.module.css';
import { labText } from '../words/lab';
import type { Series } from './series';
import { EstimateCell } from './SummaryTable';

const text = labText.trials.figures;

const HEIGHTS = Array.from({ length: NEVER_FELL }, (_, below) => below + 1);

interface FiguresDialogProps {
  readonly series: readonly Series[];
  readonly onClose: () => void;
}

/** Both charts as tables. */
export function FiguresDialog({ series, onClose }: FiguresDialogProps) {
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p className={styles.about}>{text.about}</p>
      {series.map(({ place, name, summary, fell, standing }) => (
        <table key={place} className={styles.table}>
          <caption>
            <h3>{text.caption(name, summary.towers)}</h3>
          </caption>
          <thead>
            <tr>
              <th>{text.height}</th>
              <th>{text.fell}</th>
              <th>{text.standing}</th>
            </tr>
          </thead>
          <tbody>
            {HEIGHTS.filter((height) => fell[height]!.value > 0).map((height) => (
              <tr key={height}>
                <th scope="row">{height === NEVER_FELL ? text.neverFell : height}</th>
                {height === NEVER_FELL ? (
                  <td>{text.notApplicable}</td>
                ) : (
                  <EstimateCell estimate={fell[height]!} format={labText.percent} />
                )}
                <EstimateCell
                  estimate={standing[height] ?? fell[height]!}
                  format={labText.percent}
                />
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Dialog>
  );
}
