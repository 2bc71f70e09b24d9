const SLICE_MS = 50;

/** Await the result at each step of a long walk: now and then it lets timers and Ctrl-C through. */
export function pacer(): () => Promise<void> | undefined {
  let next = Date.now() + SLICE_MS;
  return () => {
    if (Date.now() < next) return undefined;
    next = Date.now() + SLICE_MS;
    return new Promise((resolve) => setTimeout(resolve));
  };
}
