// Standard input a line at a time, as a keyboard gives it: readline drops the lines that come between two questions.
const { Readable } = require("node:stream");
const { setImmediate: nextTurn } = require("node:timers/promises");

async function* typed(input) {
  for await (const chunk of input.setEncoding("utf8")) {
    for (const line of chunk.split(/(?<=\n)/)) {
      await nextTurn();
      yield line;
    }
  }
}

const keyboard = Readable.from(typed(process.stdin), { objectMode: false, highWaterMark: 0 });
Object.defineProperty(process, "stdin", { value: Object.assign(keyboard, { fd: 0 }) });
