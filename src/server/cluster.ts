// What several processes share: PostgreSQL keeps the rooms, and Redis says which process has which.

import type { MatchMakerDriver, Presence } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { PostgresDialect, type Dialect } from 'kysely';
import { Pool } from 'pg';

const CONNECT_MS = 5000;

export interface Cluster {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  /** Where the other processes reach this one, as an http URL. */
  readonly address: string;
}

export function postgresAt(url: string): Dialect {
  const pool = new Pool({ connectionString: url, connectionTimeoutMillis: CONNECT_MS });
  // An idle connection has broken. The pool makes another when it needs one.
  pool.on('error', (error) => console.error(`PostgreSQL: ${error.message}`));
  return new PostgresDialect({ pool });
}

/** Throws if Redis does not answer now. Colyseus's own connections would wait for it for ever. */
export async function joinCluster(url: string, address: string): Promise<Cluster> {
  const trial = new Redis(url, { connectTimeout: CONNECT_MS, retryStrategy: () => null });
  await new Promise((resolve, reject) => trial.once('ready', resolve).on('error', reject));
  trial.disconnect();
  return { presence: new RedisPresence(url), driver: new RedisDriver(url), address };
}
