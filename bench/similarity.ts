// The CPU time, in all threads, and the memory of the similarity search. Run `npm run build` first, for the grammars.
// Each class is measured in a process of its own, so each pays for loading the grammars.
import { execaSync } from "execa";
import type { Fingerprinted } from "../src/similarity/similarity.ts";
import { EXTENSIONS, randomFunctions, sourceFile } from "../tests/similarity/random-program.ts";
import { withCpuTime } from "./cpu-time.ts";

await import("./raw-imports.ts");
const { findSimilar, fingerprint } = await import("../src/similarity/similarity.ts");

const SIZES = [20, 300, 3000];
/** Of every hundred students, one hands in a renamed copy. */
const COPY_EVERY = 100;

function submission(student: number) {
  const author = student % COPY_EVERY === 10 ? student - EXTENSIONS.length : student;
  const extension = EXTENSIONS[author % EXTENSIONS.length]!;
  const own = randomFunctions(`student ${author}`, extension, 6, author === student ? "v" : "copy");
  return [sourceFile(extension, [...randomFunctions("handout", extension, 2), ...own])];
}

async function measure(size: number) {
  const submissions = Array.from({ length: size }, (_, student) => submission(student));
  const [students, parseMs] = await withCpuTime(async () => {
    const parsed: Fingerprinted[] = [];
    for (const [id, files] of submissions.entries())
      parsed.push({ id: String(id), fingerprint: await fingerprint(files), load: async () => files });
    return parsed;
  });
  const [pairs, compareMs] = await withCpuTime(() => findSimilar(students, []));
  return {
    students: size,
    "KB each": Math.round(submissions.reduce((sum, [file]) => sum + file!.bytes.length, 0) / size / 1024),
    "parse ms": Math.round(parseMs),
    "ms each": Number((parseMs / size).toFixed(1)),
    "compare ms": Math.round(compareMs),
    copies: Math.ceil((size - 10) / COPY_EVERY),
    pairs: pairs.length,
    "peak MB": Math.round(process.resourceUsage().maxRSS / 1024),
  };
}

if (process.argv[2]) console.log(JSON.stringify(await measure(Number(process.argv[2]))));
else {
  const alone = (size: number) => execaSync(process.execPath, [...process.execArgv, process.argv[1]!, String(size)]);
  console.table(SIZES.map((size): unknown => JSON.parse(alone(size).stdout)));
}
