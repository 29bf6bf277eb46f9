import '@fontsource-variable/bitter';
import '@fontsource-variable/nunito-sans';
import './kit/theme/tokens.css';
import './kit/theme/base.css';
import './kit/theme/forced-colours.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { registerServiceWorker } from '../storage/offline/offline-copy';
import { App } from './App';
import { allowBrowserTranslation } from './browser-translation';
import { holdInstallOffer } from './install/install-offer';
import { adoptLanguage } from './settings/change-language';

// browser-check.ts takes the root away in a browser that is too old.
const root = document.getElementById('root');

if (root) {
  allowBrowserTranslation();
  holdInstallOffer();
  adoptLanguage();
  createRoot(root).render(
    <StrictMode>
      <App />
    </StrictMode>,
  );
  if (import.meta.env.PROD) void registerServiceWorker();
}
