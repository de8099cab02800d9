import { createRequire } from "node:module";
import type { ValidateFunction } from "ajv";
import type * as Yaml from "yaml";
import { packageFile } from "../package-file.ts";

/** Written by scripts/runtime/config-schema.js, and loaded only by the commands that need them. */
const load = (file: string): unknown => createRequire(import.meta.url)(packageFile("dist", file));

let yaml: typeof Yaml | undefined;

export const yamlLibrary = (): typeof Yaml => (yaml ??= load("yaml.cjs") as typeof Yaml);

export const configValidator = (): ValidateFunction => load("validate-config.cjs") as ValidateFunction;
