import { lazy, Suspense } from 'react';
import { followOtherTabs } from '../storage/kept';
import { CrashGuard } from './kit/CrashGuard';
import { Loading } from './kit/Notice';
import { useRoute } from './kit/route';
import { useHeldReload } from './kit/safe-reload';
import { StartScreen } from './shelf/StartScreen';

const MatchLoader = lazy(async () => ({
  default: (await import('./match/MatchLoader')).MatchLoader,
}));

const LabScreen = lazy(async () => ({ default: (await import('./lab/LabScreen')).LabScreen }));

const FreeStacking = lazy(async () => ({
  default: (await import('./solo/FreeStacking')).FreeStacking,
}));

const GuideLoader = lazy(async () => ({
  default: (await import('./guide/GuideLoader')).GuideLoader,
}));

const ReloadDialog = lazy(async () => ({
  default: (await import('./backup/ReloadDialog')).ReloadDialog,
}));

addEventListener('storage', followOtherTabs);

export function App() {
  const { reload } = useHeldReload();
  const { place, visit } = useRoute();
  return (
    <>
      <CrashGuard key={visit}>
        <Suspense fallback={<Loading />}>
          {place.screen === 'shelf' && <StartScreen />}
          {place.screen === 'lab' && <LabScreen query={place.query} />}
          {place.screen === 'stacking' && <FreeStacking query={place.query} />}
          {place.screen === 'guide' && <GuideLoader game={place.game} />}
          {place.screen === 'match' && <MatchLoader source={place.source} />}
        </Suspense>
      </CrashGuard>
      {/* It has a guard of its own, so that it can ask after a screen has crashed. */}
      {reload && (
        <CrashGuard>
          <Suspense>
            <ReloadDialog />
          </Suspense>
        </CrashGuard>
      )}
    </>
  );
}
