import { Fragment } from 'react';
import styles from './KeyGuide.module.css';
import { stackingText } from './words/stacking';

/** The controls in brief: keys where there is a mouse, and gestures where there is not. */
export function KeyGuide({ flips }: { readonly flips: boolean }) {
  const guide = stackingText.keyGuide.filter(({ does }) => flips || does !== stackingText.flip);
  return (
    <>
      <div className={styles.keys}>
        {stackingText.mouseGuide}
        <dl>
          {guide.map(({ keys, does }) => (
            <Fragment key={does}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{does}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
      <ul className={styles.gestures}>
        {stackingText.gestureGuide.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </>
  );
}
