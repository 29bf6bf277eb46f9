/**
 * The tests' browser takes this name for loopback. Only loopback's own names count as secure without
 * https, so under this one a host is like one on a network.
 */
export const PLAIN_NAME = 'tower.test';
