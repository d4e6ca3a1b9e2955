import { pino } from "pino";

const GATHER_MS = 100;

function gatheredOutput() {
  const destination = pino.destination({ sync: false });
  let lines = "";
  function flush() {
    destination.write(lines);
    lines = "";
  }
  process.on("exit", () => lines && pino.destination({ sync: true }).write(lines));
  return {
    write(line: string) {
      if (!lines) setTimeout(flush, GATHER_MS).unref();
      lines += line;
    },
  };
}

let shared: ReturnType<typeof gatheredOutput> | undefined;

/** One for the process. pino's own buffering copies all that it holds for each line, and needs a timer that never rests. */
export const standardOutput = () => (shared ??= gatheredOutput());
