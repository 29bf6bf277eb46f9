// What several processes share: PostgreSQL keeps the rooms, and Redis says which process has which.

import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { PostgresDialect, type Dialect } from 'kysely';
import { Pool } from 'pg';
import { logFault } from './faults';

const TIMEOUT_MS = 5000;
const RETRY_MS = 500;

export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** Where the other processes reach this one, as an http URL. */
  readonly address: string;
  /** Whether Redis is connected. While it is not, whatever is asked of it waits. */
  isUp(): boolean;
}

export function postgresAt(url: string): Dialect {
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // A connection that breaks with no listener ends the process. The pool makes another when it needs one.
  const onError = (error: Error) => logFault('PostgreSQL', error);
  pool.on('error', onError).on('connect', (client) => client.on('error', onError));
  return new PostgresDialect({ pool });
}

/** Throws if Redis does not answer now. Colyseus's own connections would wait for it for ever. */
export async function joinCluster(url: string, address: string): Promise<Cluster> {
  const trial = new Redis(url, { connectTimeout: TIMEOUT_MS, retryStrategy: () => null });
  await new Promise((resolve, reject) => trial.once('ready', resolve).on('error', reject));
  trial.disconnect();

  // Colyseus awaits few of its commands, so one that gave up during an outage would end the process.
  const options = { ...trial.options, retryStrategy: () => RETRY_MS, maxRetriesPerRequest: null };
  const [presence, driver] = [new RedisPresence(options), new RedisDriver(options)];
  // Neither has a method that gives its connections.
  const parts: unknown[] = [...Object.values(presence), ...Object.values(driver)];
  const connections = parts.filter((part) => part instanceof Redis);
  for (const each of connections) each.on('error', (error) => logFault('Redis', error));
  const isUp = () => connections.every(({ status }) => status === 'ready');
  return { presence, driver, address, isUp };
}
