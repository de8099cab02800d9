// Makes random numbers, and the clock that a program might seed its own from, follow GRADE_SEED.
const crypto = require("node:crypto");

const seed = Number(process.env.GRADE_SEED ?? 1);
let count = Math.imul(seed, 0x2545f491);

// A counter, scrambled by MurmurHash3's finaliser.
Math.random = () => {
  let bits = (count = (count + 0x9e3779b9) | 0);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
};
crypto.randomInt = (from, to) =>
  to === undefined ? crypto.randomInt(0, from) : from + Math.floor(Math.random() * (to - from));
crypto.randomBytes = (length) => Buffer.from(Array.from({ length }, () => crypto.randomInt(256)));
require("node:module").syncBuiltinESMExports();

// The clock moves a microsecond at each reading, and after a quarter of a second catches up with real time.
const realMs = performance.now.bind(performance);
let startMs;
let shownMs = 0;
performance.now = () => {
  const elapsedMs = realMs() - (startMs ??= realMs());
  shownMs = Math.max(shownMs + 0.001, elapsedMs > 250 ? elapsedMs : 0);
  return shownMs + seed;
};
Date.now = () => 1.7e12 + seed * 1000 + Math.floor(performance.now());
globalThis.Date = new Proxy(Date, {
  construct: (real, values, target) => Reflect.construct(real, values.length > 0 ? values : [real.now()], target),
});
