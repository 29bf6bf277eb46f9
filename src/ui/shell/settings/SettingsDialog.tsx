import { Dialog } from '../../parts/Dialog';
import { settingsText as text } from '../../text/settings';
import { SettingsFields } from './SettingsFields';

export function SettingsDialog({ onClose }: { readonly onClose: () => void }) {
  return (
    <Dialog title={text.title} onClose={onClose}>
      <SettingsFields />
      <p>{text.remembered}</p>
    </Dialog>
  );
}
