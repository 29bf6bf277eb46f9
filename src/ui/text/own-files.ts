import { translated } from '../../translation/translated';

export const ownFilesText = translated('ownFiles', {
  ourDesign: 'Our own design',
  export: (name: string) => `Export ${name}`,
  delete: (name: string) => `Delete ${name}`,
});
