import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: ["tests/support/build.ts"],
    // Tests run real compilers, so these only catch hangs.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    maxWorkers: 2,
    // Messages follow the system's language.
    env: { LC_ALL: "C.UTF-8" },
  },
});
