import { HAND_LEVELS, type HandLevel } from '../../../../hands/hand';
import { SKILLS, type Skill } from '../../../../hands/skill';
import sheets from '../../sheets.module.css';
import { labHandText } from '../words/hand';
import styles from './hand.module.css';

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
