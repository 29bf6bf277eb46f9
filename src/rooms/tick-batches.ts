import type { ClientMessage } from '../match/protocol';

const BATCH_MS = 50;
/** Well inside the limits of one message. */
const MOST_TICKS = 30;

/** Sends a game's messages in their order, but a block's sixty ticks a second in a few batches. */
export function batchingTicks(send: (text: string) => void): (text: string) => void {
  let batch: Extract<ClientMessage, { type: 'controls' }> | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush(): void {
    clearTimeout(timer);
    if (batch) send(JSON.stringify(batch));
    batch = null;
  }

  return (text) => {
    const message = JSON.parse(text) as ClientMessage;
    if (message.type === 'controls' && message.action === batch?.action) {
      batch.ticks.push(...message.ticks);
      if (batch.ticks.length >= MOST_TICKS) flush();
      return;
    }
    flush();
    if (message.type !== 'controls') return send(text);
    batch = message;
    timer = setTimeout(flush, BATCH_MS);
  };
}
