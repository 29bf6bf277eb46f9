import { DECK } from '../../../rules/carbon/power-on/deck';
import { TERMS } from '../../../rules/carbon/power-on/terms';
import { powerOnText as text } from '../../text/power-on';
import { shellText } from '../../text/shell';
import { RuleSheet } from '../rules/RuleSheet';
import { ConversionCard } from './ConversionCard';
import styles from './ConversionCard.module.css';

function HowToPlay() {
  return (
    <RuleSheet text={text} deck={DECK} terms={TERMS} credit={shellText.games['power-on'].credit}>
      <div className={styles.explained}>
        <ConversionCard />
        <div>
          <h3>{text.conversion.title}</h3>
          {text.conversion.about.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
      </div>
    </RuleSheet>
  );
}

export const chapters = [{ title: 'Rules', page: <HowToPlay /> }];
