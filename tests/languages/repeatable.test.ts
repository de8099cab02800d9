import { expect, test } from "vitest";
import { build } from "./builder.ts";

// Each prints one number for each source of randomness, sleeps in each way, and then waits on the clock.
const PROGRAMS = {
  "a.c": `#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n#include <unistd.h>
    int main() { printf("%d ", rand()); srand(time(0) ^ getpid()); printf("%d ", rand()); srand(clock()); printf("%d", rand());
      sleep(20); for (clock_t start = clock(); clock() - start < CLOCKS_PER_SEC / 20; ) {} }`,
  "a.cpp": `#include <cstdio>\n#include <chrono>\n#include <random>
    int main() { std::random_device device; std::mt19937 a(device()), b(std::chrono::steady_clock::now().time_since_epoch().count());
      printf("%lu %lu", a(), b()); }`,
  "A.java": `import java.util.*; import java.util.concurrent.*; import static java.lang.Math.*;
    class A { public static void main(String[] a) throws Exception {
      List<Integer> list = new ArrayList<>(); for (int n = 0; n < 20; n++) list.add(n); Collections.shuffle(list);
      ThreadLocalRandom local = ThreadLocalRandom.current();
      System.out.print(new Random().nextInt() + " " + Math.random() + " " + random() + " " + list.hashCode() + " " + local.nextInt(1, 999999)
        + " " + new Random(System.currentTimeMillis()).nextInt() + " " + new java.security.SecureRandom().nextInt());
      TimeUnit.SECONDS.sleep(20); Thread.sleep(max(1, 20000), 5); java.util.concurrent.locks.LockSupport.parkNanos(20000000000L);
      for (long end = System.currentTimeMillis() + 50; System.currentTimeMillis() < end; ) {} } }`,
  "a.py": `import asyncio, random, time
from datetime import datetime
print(random.random(), random.Random().random(), random.SystemRandom().random(), random.Random(time.time()).random(), datetime.now().microsecond)
asyncio.run(asyncio.sleep(20))
end = time.time() + 0.05
while time.time() < end: pass`,
  "a.js": `console.log(Math.random(), require("crypto").randomInt(1e9), new Date().getTime());
    (async () => { for (let n = 0; n < 9; n++) await new Promise((wake) => setTimeout(wake, 20000)); })();
    for (const end = Date.now() + 50; Date.now() < end; );`,
};

test.each(Object.entries(PROGRAMS))("randomness follows the seed, and nothing waits, in %s", async (name, source) => {
  const built = await build({ [name]: source });
  const numbers = async () => {
    const { stdout, stderr, ending } = await built.run();
    expect([stderr, ending]).toEqual(["", { kind: "exit", code: 0 }]);
    return stdout.split(" ");
  };
  const first = await numbers();
  expect(await numbers()).toEqual(first);
  built.program.env = { ...built.program.env, GRADE_SEED: "2" };
  expect((await numbers()).filter((number, index) => number === first[index])).toEqual([]);
});

test("Node prints long and deep values whole", async () => {
  const built = await build({ "a.js": 'console.log({ a: { b: [Array(150).fill([7, 8]), "9".repeat(11000)] } });' });
  const { stdout } = await built.run();
  expect([stdout.match(/7, 8/g).length, stdout.match(/9/g).length]).toEqual([150, 11000]);
});
