import { Fragment } from 'react';
import { decider } from '../../../../rules/power-play/board';
import { useOverflows } from '../../../kit/use-overflows';
import { CardFace } from '../cards/CardFace';
import { FactionEmblem } from '../cards/FactionEmblem';
import { isWindow } from '../plan/plan';
import { usePlaying, type Turn } from '../plan/use-playing';
import { playCardText } from '../words/cards';
import { playText } from '../words/table';
import { Actions } from './Actions';
import { briefingOf, type Briefing } from './briefing';
import { expectation } from './expectation';
import { News } from './News';
import styles from './Panel.module.css';
import { Steps } from './Steps';

function adviceOf({ advice }: Turn): string | null {
  if (advice?.status !== 'given') return advice && playText.hint[advice.status];
  const { reason } = advice.hint;
  return playText.hint.given(
    reason.why,
    'location' in reason ? playCardText.name(reason.location) : '',
  );
}

/** A line breaks between them, where it can. */
function Sentences({ of }: { readonly of: readonly string[] }) {
  return of.map((sentence, index) => (
    <Fragment key={index}>
      <span className={styles.sentence}>{sentence}</span>{' '}
    </Fragment>
  ));
}

function Details({
  advice,
  main,
  more,
}: Omit<Briefing, 'card'> & { readonly advice: string | null }) {
  const [box, scrolls] = useOverflows<HTMLDivElement>();
  return (
    <div
      ref={box}
      className={styles.details}
      data-part="briefing"
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must scroll it
      tabIndex={scrolls ? 0 : undefined}
    >
      {advice && <p className={styles.advice}>{advice}</p>}
      {main.length > 0 && (
        <p className={styles.main} data-part="forecast">
          <Sentences of={main} />
        </p>
      )}
      {more.length > 0 && (
        <p>
          <Sentences of={more} />
        </p>
      )}
    </div>
  );
}

/** One line that says what is expected, over what it would come to and the buttons for it. */
export function Panel() {
  const playing = usePlaying();
  const { view, turn, moment, read } = playing;
  const briefing = briefingOf(playing);
  const advice = turn && adviceOf(turn);
  const { card, main, more } = briefing ?? { card: null, main: [], more: [] };
  const isRoundEnd = view.phase.step === 'round-end';
  const isNobodys = (!turn && isWindow(view)) || (isRoundEnd && view.stack.length === 0);

  return (
    <section
      className={styles.panel}
      aria-label={playText.prompt.label}
      data-part="prompt"
      data-deciding={turn !== null}
    >
      {card && (
        <button type="button" className={styles.subject} onClick={() => read({ of: 'card', card })}>
          <CardFace kind={card.kind} />
        </button>
      )}
      <div className={styles.words}>
        {isRoundEnd && <Steps />}
        <div className={styles.line} data-refused={Boolean(turn?.refusal)}>
          {!isNobodys && <FactionEmblem faction={view.players[decider(view)]!.faction} />}
          {/* The log already announces the others’ moves. */}
          <p role="status" aria-live={turn ? 'polite' : 'off'}>
            {expectation(playing)}
          </p>
        </div>
        <div className={styles.briefing} aria-live={turn?.plan.move ? 'polite' : 'off'}>
          {briefing || advice ? (
            <Details key={[advice, main, more].join()} advice={advice} main={main} more={more} />
          ) : (
            <News />
          )}
        </div>
        {turn && <Actions key={moment} turn={turn} />}
      </div>
    </section>
  );
}
