import { createClient } from '../../src/match/client';
import { createHost } from '../../src/match/host/host';
import { peopleAt } from '../../src/match/setup';

/** A client of a host, with every message that it has been sent, and a way to send any text. */
export function join(host, rules, seats) {
  const heard = [];
  let write;
  const client = createClient(rules, (receive) => {
    write = host.connect(seats)((text) => {
      heard.push(text);
      receive(text);
    });
    return write;
  });
  return { ...client, heard, write, told: client.store.getState };
}

/** All of a match's people at one screen, as in the page. The bots wait until it sets a speed. */
export const screenOf = (match, options) =>
  join(createHost(match, options), match.rules, peopleAt(match.setup));
