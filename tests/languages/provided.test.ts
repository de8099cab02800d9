import { expect, test } from "vitest";
import { ownFilesOf } from "../../src/languages/provided.ts";

const filesOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

test.each([
  { "solve.py": "edited", "kit/solve.py": "stub", "kit/driver.py": "driver" },
  { "solve.py": "stub", "kit/solve.py": "edited", "kit/driver.py": "driver" },
])("the edited file is graded, and not the starter's copy beside it: %j", (handedIn) => {
  const own = ownFilesOf(filesOf(handedIn), filesOf({ "driver.py": "driver" }), filesOf({ "solve.py": "stub" }));
  expect(own).toEqual(filesOf({ "solve.py": "edited" }));
});
