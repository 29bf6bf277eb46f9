import type { LocationId } from '../../../../rules/power-play/locations';
import styles from './LocationArt.module.css';
import { locationPicture } from './pictures';

/** Fills its box, and is cropped to do so. */
export function LocationArt({ location }: { readonly location: LocationId }) {
  return <img className={styles.art} src={locationPicture(location)} alt="" draggable={false} />;
}
