import { Zap } from 'lucide-react';
import { STARTING_TOKENS } from '../../../../rules/reactor-99/cards';
import { reactorText as text } from '../words/table';
import styles from './Tokens.module.css';

export function Tokens({ count }: { readonly count: number }) {
  return (
    <span className={styles.tokens} role="img" aria-label={text.crew.tokens(count)}>
      {Array.from({ length: STARTING_TOKENS }, (_, token) => (
        <span key={token} className={styles.socket}>
          <span className={styles.token} data-lost={token >= count}>
            <Zap size="70%" fill="currentcolor" strokeWidth={1} />
          </span>
        </span>
      ))}
    </span>
  );
}
