import { readdirSync, readFileSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';

const built = (path) => readFileSync(`dist/web/${path}`);
const addresses = () =>
  [...String(built('index.html')).matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);

test('the page names its files relative to itself, so it works from any sub-path', () => {
  expect(addresses()).not.toHaveLength(0);
  expect(addresses().filter((path) => !path.startsWith('./'))).toEqual([]);
});

test('the offline copy holds every file of the build', () => {
  const worker = String(built('service-worker.js'));
  const left = readdirSync('dist/web', { recursive: true })
    .filter((path) => statSync(`dist/web/${path}`).isFile())
    .filter((path) => !worker.includes(`"${path.replaceAll('\\', '/')}"`));
  expect(left).toEqual(['service-worker.js']);
});
