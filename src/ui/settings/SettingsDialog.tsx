import { Dialog } from '../kit/Dialog';
import { SettingsFields } from './SettingsFields';
import { settingsText as text } from './words/settings';

export function SettingsDialog({ onClose }: { readonly onClose: () => void }) {
  return (
    <Dialog title={text.title} onClose={onClose}>
      <SettingsFields />
      <p>{text.remembered}</p>
    </Dialog>
  );
}
