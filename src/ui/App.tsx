import { lazy, Suspense } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { followOtherTabs } from '../storage/browser-storage';
import { causeOf, Loading, Problem } from './kit/Notice';
import { useRoute } from './kit/route';
import { useHeldReload } from './kit/safe-reload';
import { shellText } from './kit/words/shell';
import { StartScreen } from './shelf/StartScreen';

const MatchLoader = lazy(() => import('./match/MatchLoader'));
const Workshop = lazy(() => import('./workshop/Workshop'));
const ChallengeMap = lazy(() => import('./solo/challenges/map/ChallengeMap'));
const DailyScreen = lazy(() => import('./solo/daily/DailyScreen'));
const GuideLoader = lazy(() => import('./guide/GuideLoader'));
const RoomScreen = lazy(() => import('./room/RoomScreen'));
const ReloadDialog = lazy(() => import('./backup/ReloadDialog'));

addEventListener('storage', followOtherTabs);

function Crash({ error }: FallbackProps) {
  return <Problem title={shellText.problems.crash} cause={causeOf(error)} mayPass />;
}

export function App() {
  const { reload } = useHeldReload();
  const { place, visit } = useRoute();
  return (
    <>
      <ErrorBoundary key={visit} FallbackComponent={Crash}>
        <Suspense fallback={<Loading />}>
          {place.screen === 'shelf' && <StartScreen />}
          {place.screen === 'workshop' && <Workshop query={place.query} />}
          {place.screen === 'challenges' && <ChallengeMap at={place.at} />}
          {place.screen === 'daily' && <DailyScreen query={place.query} />}
          {place.screen === 'guide' && <GuideLoader game={place.game} />}
          {place.screen === 'room' && <RoomScreen query={place.query} />}
          {place.screen === 'match' && <MatchLoader source={place.source} />}
        </Suspense>
      </ErrorBoundary>
      {/* It has a boundary of its own, so that it can ask after a screen has crashed. */}
      {reload && (
        <ErrorBoundary FallbackComponent={Crash}>
          <Suspense>
            <ReloadDialog />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}
