import styles from './icons.module.css';
import { factionColour, type Side } from './sides';

export { factionColour } from './sides';

/** A hard hat, a mask, a mast on the air, a bird and a paw. */
const MARKS = {
  linemen:
    'M10.4 4.8h3.2v6h1.2V6.2A7.6 7.6 0 0 1 19.3 13.6H4.7A7.6 7.6 0 0 1 9.2 6.2v4.6h1.2zM4 14.7h16a1.3 1.3 0 0 1 0 2.6H4a1.3 1.3 0 0 1 0-2.6z',
  glowborn:
    'M12 3.4q7 0 7 5.8 0 8.3-7 12-7-3.7-7-12 0-5.8 7-5.8zM6.8 8.6q.4 4.4 4.2 3.2 0-2.4-4.2-3.2zm10.4 0Q13 9.4 13 11.8q3.8 1.2 4.2-3.2zM11.4 14.4v4.2h1.2v-4.2zm-2.3 0v2.6h1.2v-2.6zm4.6 0v2.6h1.2v-2.6z',
  jammers:
    'M12 7.3a2.3 2.3 0 1 1 0 4.6 2.3 2.3 0 0 1 0-4.6zm0 4.2 3.8 9H8.2zM7 4.6l1.6 1.6a4.8 4.8 0 0 0 0 6.8L7 14.6a7.1 7.1 0 0 1 0-10zm10 0a7.1 7.1 0 0 1 0 10L15.4 13a4.8 4.8 0 0 0 0-6.8z',
  magpies:
    'M21.3 8.6l-3.1 1c0 4.2-2.3 6.4-5.2 6.7v2.2h2v1.6H9.6v-1.6h1.7v-2.2l-1.9-.4-4.9 2.3-1.4-2.3 8.7-7.1c.2-2.5 1.5-3.6 3.2-3.6 1.4 0 2.4.7 2.9 2zm-6-1.6a.9.9 0 1 0 0 1.8.9.9 0 0 0 0-1.8z',
  wilds:
    'M12 11.5c2.6 0 5 3.6 5 5.6 0 3-3.4 1.4-5 1.4s-5 1.6-5-1.4c0-2 2.4-5.6 5-5.6zM9.4 4c2.6 1.6 2.6 6.2 0 6.2S7.2 6.4 9.4 4zm5.2 0c2.2 2.4 2.6 6.2 0 6.2s-2.6-4.6 0-6.2zM4.6 8.4c3 .6 4.2 5 1.6 5.4-2 .3-2.6-2.8-1.6-5.4zm14.8 0c1 2.6.4 5.7-1.6 5.4-2.6-.4-1.4-4.8 1.6-5.4z',
};

export function FactionEmblem({ faction }: { readonly faction: Side }) {
  return (
    <svg className={styles.emblem} viewBox="0 0 24 24" aria-hidden>
      <circle cx="12" cy="12" r="12" fill={factionColour(faction)} />
      <path d={MARKS[faction ?? 'wilds']} fill="var(--night)" fillRule="evenodd" />
    </svg>
  );
}
