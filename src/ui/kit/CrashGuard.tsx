import { Component, type ReactNode } from 'react';
import { causeOf, Problem } from './Notice';
import { shellText } from './words/shell';

/** Shows a message and a way on where the page would otherwise go blank. */
export class CrashGuard extends Component<{ children: ReactNode }, { cause: string | null }> {
  override state = { cause: null };

  static getDerivedStateFromError(error: unknown) {
    return { cause: causeOf(error) };
  }

  override render() {
    const { cause } = this.state;
    if (cause === null) return this.props.children;
    return <Problem title={shellText.problems.crash} cause={cause} mayPass />;
  }
}
