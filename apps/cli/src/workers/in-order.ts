/**
 * Starts `work` on items ahead of time, at most `window()` at once, and yields each with its
 * result in the items' order. A result that is ready does not wait for a slow source.
 */
export async function* inOrder<Item, Result>(
  items: AsyncIterator<Item> | Iterator<Item>,
  work: (item: Item) => Promise<Result>,
  window: () => number,
): AsyncGenerator<[Item, Result]> {
  const running: Promise<[Item, Result]>[] = [];
  let isPulling = false;
  let isExhausted = false;
  let wake = (): void => undefined;

  const start = (result: Promise<[Item, Result]>): void => {
    // The window may have grown by the time a result is in. A failure is thrown when its turn comes.
    result.then(pull, () => undefined);
    running.push(result);
    wake();
  };
  const pull = async (): Promise<void> => {
    if (isPulling) return;
    isPulling = true;
    try {
      while (!isExhausted && running.length < window()) {
        const next = await items.next();
        if (next.done) isExhausted = true;
        else if (!isExhausted) start(work(next.value).then((result) => [next.value, result]));
      }
    } catch (error) {
      isExhausted = true;
      start(Promise.reject(error));
    }
    isPulling = false;
    wake();
  };

  try {
    while (!isExhausted || running.length > 0) {
      if (running.length === 0) {
        const woken = new Promise<void>((resolve) => (wake = resolve));
        void pull();
        await woken;
        continue;
      }
      void pull();
      const finished = await running[0];
      void running.shift();
      yield finished;
    }
  } finally {
    isExhausted = true;
    // Not awaited: the source may be waiting on a pipe that never speaks again.
    Promise.resolve(items.return?.()).catch(() => undefined);
  }
}
