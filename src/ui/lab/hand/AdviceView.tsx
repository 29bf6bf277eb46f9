import type { Advice } from '../../../lab/advice';
import { NEVER_FELL } from '../../../lab/trial';
import { PRESETS } from '../../../physics/presets';
import { Button } from '../../parts/Button';
import { builtInName } from '../../parts/preset-names';
import { difficultyText } from '../../text/difficulty';
import { labText } from '../../text/lab';
import { labHandText } from '../../text/lab-hand';
import { shellText } from '../../text/shell';
import { openPreset } from '../editing';
import { useDesk, useLab } from '../lab';
import sheets from '../sheets.module.css';
import { EstimateCell } from '../trials/SummaryTable';
import styles from './hand.module.css';
import { RememberForm } from './Remembered';

const text = labHandText.advice;

export function AdviceView({ advice }: { readonly advice: Advice }) {
  const { desk } = useLab();
  const onDesk = useDesk().preset;
  const suggested = shellText.presets[advice.preset].name;
  return (
    <>
      <section className={sheets.group}>
        <h3>{text.heights}</h3>
        <table className={sheets.table} aria-label={text.heights}>
          <tbody>
            {advice.predictions.map(({ preset, median }) => (
              <tr key={preset} className={preset === advice.preset ? styles.suggested : undefined}>
                <th scope="row">{shellText.presets[preset].name}</th>
                <td className={styles.gauge} aria-hidden>
                  <div style={{ width: `${(100 * median.value) / NEVER_FELL}%` }} />
                </td>
                <EstimateCell estimate={median} format={labText.height} />
              </tr>
            ))}
          </tbody>
        </table>
        <div className={styles.suggestion}>
          <p role="status">{text.preset(suggested)}</p>
          {builtInName(onDesk) !== advice.preset && (
            <Button onClick={() => openPreset(desk, PRESETS[advice.preset])}>
              {text.open(suggested)}
            </Button>
          )}
        </div>
      </section>
      <section className={sheets.group}>
        <h3>{text.handicap(difficultyText.handicaps[advice.handicap])}</h3>
        <p className={sheets.about}>{advice.handicap === 'none' ? text.noHelp : text.help}</p>
        <RememberForm handicap={advice.handicap} />
      </section>
    </>
  );
}
