import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { invitation, networkUrls } from '../../src/cli/local-network';

const at = (address, family = 'IPv4', internal = false) => ({ address, family, internal });

test('a home network comes before a VPN or a container, and loopback is left out', () => {
  const interfaces = {
    lo: [at('127.0.0.1', 'IPv4', true)],
    docker0: [at('172.17.0.1')],
    vpn: [at('100.64.0.7')],
    wifi: [at('fe80::1', 'IPv6'), at('192.168.1.20')],
  };
  expect(networkUrls(interfaces, 4747)).toEqual([
    'http://192.168.1.20:4747/',
    'http://172.17.0.1:4747/',
    'http://100.64.0.7:4747/',
  ]);
});

test('the invitation draws the first address as a QR code, and lists the others', () => {
  const [first, second] = ['http://192.168.1.20:4747/', 'http://172.17.0.1:4747/'];
  const lines = invitation([first, second]);
  expect(lines[0]).toContain(first);
  expect(lines.join('\n')).toContain(second);

  // A character is two squares, one above the other, and its ink is the light ones.
  const dark = lines
    .filter((line) => /[█▀]/.test(line))
    .flatMap((line) => ['▄ ', '▀ '].map((unlit) => [...line].map((each) => unlit.includes(each))));
  const { data, size } = encode(first, { border: 2 });
  expect(dark.slice(0, size)).toEqual(data);
});

test('with no network it says so', () => {
  expect(invitation([])).toEqual([expect.stringContaining('no network')]);
});
