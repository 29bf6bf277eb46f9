import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { CONTENT_POLICY } from './content-policy';

/** The build's names are plain, so a path with an escape, a dotfile or `..` names none of them. */
const PLAIN_PATH = /^\/(([\w-][\w.-]*\/)*[\w-][\w.-]*)?(\?|$)/;

/** Answers with the files in `folder`, and with nothing else. */
export function siteOf(folder: string): RequestListener {
  const files = sirv(folder, {
    // Looks at the disk for each request, so that a new build is served with no restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // An asset's name changes with its content.
      const lasting = path.startsWith('/assets/');
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });

  return (request, response) => {
    // Only a header can forbid framing.
    response.setHeader('Content-Security-Policy', `${CONTENT_POLICY}; frame-ancestors 'self'`);
    response.setHeader('X-Content-Type-Options', 'nosniff');
    // No file is large enough to need ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;

    if (request.method !== 'GET' && request.method !== 'HEAD') {
      response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    } else if (PLAIN_PATH.test(request.url ?? '')) {
      files(request, response);
    } else {
      response.writeHead(404).end();
    }
  };
}
