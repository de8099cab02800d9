const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

export interface Progress {
  tick(): void;
  stop(): void;
}

/** A bar on standard error, if that is a terminal. Logs and pipes get nothing. */
export function startProgress(total: number, stream: NodeJS.WriteStream = process.stderr): Progress {
  const shown = stream.isTTY && process.env.TERM !== "dumb" && total > 0;
  let done = 0;
  const draw = (): void => {
    const bar = "#".repeat(Math.floor((BAR_WIDTH * Math.min(done, total)) / total)).padEnd(BAR_WIDTH, "-");
    stream.write(`${CLEAR_LINE}[${bar}] ${done}/${total}`);
  };
  const timer = shown ? setInterval(draw, REDRAW_MS).unref() : undefined;
  return {
    tick() {
      done++;
    },
    stop() {
      clearInterval(timer);
      if (shown) stream.write(CLEAR_LINE);
    },
  };
}
