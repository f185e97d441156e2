/** The first Ctrl-C or kill ends the run cleanly; a second one ends the process at once. */
export function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      // npm passes on the signal that the terminal has already sent, so a repeat counts only after a moment.
      if (controller.signal.aborted && Date.now() - controller.signal.reason > 1000) process.exit(130);
      controller.abort(Date.now());
    });
  }
  return controller.signal;
}
