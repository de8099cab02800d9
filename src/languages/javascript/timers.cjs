// An animation takes next to no time. The first timers still wait a little, since they may be waiting for the input.
const timers = require("node:timers");
const promises = require("node:timers/promises");
const { promisify } = require("node:util");

const REAL_FROM_MS = 30000;
const FIRST_WAIT_MS = 200;
const { setTimeout: later, setInterval: repeat } = timers;
const { wait } = Atomics;
let fired = false;

const shortened = (ms) => (ms >= REAL_FROM_MS ? ms : Math.min(ms, fired ? 1 : FIRST_WAIT_MS) || 0);

globalThis.setTimeout = timers.setTimeout = (action, ms, ...values) =>
  later(function () {
    fired = true;
    action.apply(this, values);
  }, shortened(ms));
globalThis.setInterval = timers.setInterval = (action, ms, ...values) =>
  repeat(action, ms >= REAL_FROM_MS ? ms : 1, ...values);
promises.setTimeout = setTimeout[promisify.custom] = (ms, value) =>
  new Promise((resolve) => setTimeout(resolve, ms, value));
Atomics.wait = (cells, index, value, ms) => wait(cells, index, value, ms < REAL_FROM_MS ? 0 : ms);
require("node:module").syncBuiltinESMExports();
