import { isAllowedAddress, namesRefusedAddress } from '../../src/notices/webhooks/destinations.js';

// These only judge text. Nothing here opens a socket or looks up a name.
const PUBLIC = ['8.8.8.8', '172.32.0.1', '2606:4700::1111', '::ffff:8.8.8.8'];
const PRIVATE = [
  '127.0.0.1',
  '127.255.0.9',
  '10.1.2.3',
  '172.16.0.1',
  '192.168.0.1',
  '100.64.0.1',
  '::1',
  'fc00::1',
  '::ffff:127.0.0.1',
  '::ffff:a00:1',
];
const NEVER = [
  '0.0.0.0',
  '169.254.0.1',
  '224.0.0.1',
  '255.255.255.255',
  '192.0.2.1',
  '::',
  'fe80::1',
  'fec0::1',
  'ff02::1',
  '64:ff9b::7f00:1',
  '2002:7f00:1::',
  'not an address',
];

test.each([
  ...PUBLIC.map((address) => [address, true, true]),
  ...PRIVATE.map((address) => [address, false, true]),
  ...NEVER.map((address) => [address, false, false]),
])(
  '%s is allowed: %s by default, and %s with private addresses allowed',
  (address, usually, ifAllowed) => {
    expect([isAllowedAddress(address, false), isAllowedAddress(address, true)]).toEqual([
      usually,
      ifAllowed,
    ]);
  },
);

test.each([
  '2130706433',
  '0x7f.1',
  '017700000001',
  '127.1',
  '127.0.0.1.',
  '[::1]',
  '[::ffff:127.0.0.1]',
  '0',
])('http://%s is seen to be a refused address', (host) => {
  expect(namesRefusedAddress(new URL(`http://${host}/`), false)).toBe(true);
});

test('a name is left to be judged when it is resolved', () => {
  expect(namesRefusedAddress(new URL('https://example.com/'), false)).toBe(false);
});
