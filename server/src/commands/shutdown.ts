/** Resolves on Ctrl-C or SIGTERM. Ask for it before starting anything, so that an early signal is not lost. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // `on`, not `once`: a terminal and npm both send the signal, and the second must not cut the shutdown short.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
}
