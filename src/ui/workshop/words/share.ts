import { translated } from '../../../language/translated';
import { share as chinese } from './share.zh-TW';

const english = {
  qr: 'QR code of the link',
  link: (name: string) => `Link to ${name}`,
  copy: 'Copy link',
  copying: {
    waiting: 'The link holds all of it. Nothing is uploaded.',
    copied: 'Copied.',
    selected: 'This browser will not copy it for you. The link is selected: copy it from here.',
  },
  onlyHere:
    'This address works on this computer only. For another device, send the file, or serve the game with --host and open the address that it prints.',
};

export type Words = typeof english;
export const shareText = translated(english, { 'zh-TW': chinese });
