import { RivalNote } from '../../../kit/RivalNote';
import { profileOf } from './profiles';

export default function ProfileNote({ style }: { readonly style: string }) {
  return <RivalNote {...profileOf(style)} />;
}
