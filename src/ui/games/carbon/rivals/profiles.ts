import type { StyleId } from '../../../../games/carbon/rivals';
import type { RivalProfile } from '../../../kit/RivalNote';
import { portraitOf } from './portraits';
import { profileText } from './words/profiles';

export function profileOf(style: string): RivalProfile {
  return { portrait: portraitOf(style), ...profileText[style as StyleId] };
}
