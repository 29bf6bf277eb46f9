import { HAND_LEVELS, type HandLevel } from '../../../../hands/hand';
import { SKILLS, type Skill } from '../../../../hands/skill';
import type { Advice } from '../../../../lab/advice';
import { NEVER_FELL } from '../../../../lab/trial';
import type { Shape } from '../../../../physics/block';
import { PRESETS } from '../../../../physics/presets';
import { Button } from '../../../kit/Button';
import { builtInName } from '../../../kit/preset-names';
import { difficultyText } from '../../../kit/words/difficulty';
import { shellText } from '../../../kit/words/shell';
import sheets from '../../sheets.module.css';
import { openPreset } from '../editing';
import { useLab, useLabState } from '../lab';
import { EstimateCell } from '../trials/SummaryTable';
import { labHandText } from '../words/hand';
import { labText } from '../words/lab';
import styles from './hand.module.css';
import { RememberForm } from './Remembered';

const text = labHandText.advice;

const ERRORS = ['aimError', 'timingError', 'releaseError'] as const;

function nearestLevel(skill: Skill, error: (typeof ERRORS)[number]): HandLevel {
  const off = (level: HandLevel) => Math.abs(SKILLS[level][error] - skill[error]);
  return HAND_LEVELS.reduce((best, level) => (off(level) < off(best) ? level : best));
}

/** A fitted hand in plain words, beside the simulated hands. */
export function FittedErrors({
  skill,
  blocks,
}: {
  readonly skill: Skill;
  readonly blocks: number;
}) {
  return (
    <section className={sheets.group}>
      <h3>{labHandText.errors.title(blocks)}</h3>
      <dl className={styles.errors}>
        {ERRORS.map((error) => (
          <div key={error}>
            <dt>
              {labHandText.errors[error].name}{' '}
              <span>{labHandText.errors.like[nearestLevel(skill, error)]}</span>
            </dt>
            <dd>{labHandText.errors[error].say(skill)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function AdviceView({ advice, shape }: { readonly advice: Advice; readonly shape: Shape }) {
  const { store } = useLab();
  const current = useLabState().preset;
  const suggested = shellText.presets[advice.preset].name;
  return (
    <>
      <section className={sheets.group}>
        <h3>{text.heights(shape)}</h3>
        <table className={sheets.table} aria-label={text.heights(shape)}>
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
      </section>
      <section className={sheets.group}>
        <h3>{text.either}</h3>
        <div className={styles.suggestion}>
          <p role="status">{text.preset(suggested)}</p>
          {builtInName(current) !== advice.preset && (
            <Button onClick={() => openPreset(store, PRESETS[advice.preset], shape)}>
              {text.open(suggested)}
            </Button>
          )}
        </div>
      </section>
      <section className={sheets.group}>
        <h3>{text.or}</h3>
        <p className={styles.verdict}>
          <strong>{difficultyText.handicaps[advice.handicap]}</strong>{' '}
          {text.helped(advice.helped, advice.par)}
        </p>
        {advice.handicap !== 'none' && <p className={sheets.about}>{text.help}</p>}
        <RememberForm handicap={advice.handicap} />
      </section>
    </>
  );
}
