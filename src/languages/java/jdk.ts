import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { execa } from "execa";
import { isWithin } from "../host.ts";
import type { Precompiled } from "../toolchain/precompiled.ts";
import { ask, type Tool, type ToolSpec } from "../toolchain/tools.ts";
import warmUp from "./WarmUp.java?raw";

const program = (home: string, name: string): string =>
  join(home, "bin", process.platform === "win32" ? `${name}.exe` : name);

async function homeOf(javac: string): Promise<string> {
  const above = dirname(dirname(realpathSync(javac)));
  if (existsSync(join(above, "lib", "modules"))) return above;
  // It is a shim, or Java 8, which names the runtime inside the JDK.
  const settings = await ask(javac, ["-J-XshowSettings:properties", "-version"]);
  return realpathSync(/java\.home = (.*)/.exec(settings)![1]!.replace(/[\\/]jre$/, ""));
}

/** The tool's path is that of `javac`. The `java` beside it runs what it compiles. */
export const JDK: ToolSpec = {
  names: ["javac"],
  async probe(found) {
    const home = await homeOf(found);
    // Distributions move the JDK's settings under /etc.
    const moved = ["conf/logging.properties", "conf/security", "lib/jvm.cfg", "jre/lib/logging.properties"]
      .filter((path) => existsSync(join(home, path)))
      .map((path) => dirname(realpathSync(join(home, path))))
      .filter((folder) => !isWithin(folder, home));
    const release = existsSync(join(home, "release")) ? readFileSync(join(home, "release"), "utf8") : "";
    const version =
      /^JAVA_VERSION="(.*)"/m.exec(release)?.[1] ?? /^javac (\S+)/m.exec(await ask(found, ["-version"]))![1]!;
    return { path: program(home, "javac"), version, mounts: [...new Set([home, ...moved])] };
  },
};

export const javaOf = ({ path }: Tool): string => program(dirname(dirname(path)), "java");

/** Such as 17. Java 8 calls itself 1.8. */
export const releaseOf = ({ version }: Tool): number => Number.parseInt(version.replace(/^1\./, ""));

/** Runs are too short to gain from the optimising compiler or a parallel garbage collector. */
export const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

const JAVAC_JVM = [...QUICK_START, "-Xms96m", "-Xmx768m", "-Xss16m", "-Duser.language=en", "-Dfile.encoding=UTF-8"];

export function javacCommand(jdk: Tool, jvmFlags: readonly string[], classPath: readonly string[]): string[] {
  return [
    jdk.path,
    ...[...JAVAC_JVM, ...jvmFlags].map((flag) => `-J${flag}`),
    // Annotation processors would run a student's code inside the compiler.
    ..."-proc:none -implicit:none -nowarn -Xmaxerrs 20 -encoding UTF-8 -d classes".split(" "),
    // With no source path, sources inside a jar would be used in place of its classes.
    "-sourcepath",
    "classes",
    "-cp",
    classPath.join(delimiter),
    // The default way to join strings costs each run some 30 ms to link.
    "-XDstringConcat=inline",
  ];
}

export const archiveIn = (folder: string): string => join(folder, "javac.jsa");

/** The compiler's own classes, ready to map into memory. Java 13 brought these archives. */
export function classArchives(jdk: Tool): Precompiled[] {
  const make = async (folder: string): Promise<void> => {
    writeFileSync(join(folder, "WarmUp.java"), warmUp);
    const [javac, ...args] = javacCommand(jdk, [`-XX:ArchiveClassesAtExit=${archiveIn(folder)}`], ["classes"]);
    await execa(javac!, [...args, "WarmUp.java"], { cwd: folder, stdio: "ignore" });
  };
  return releaseOf(jdk) >= 13 ? [{ key: `javac-${jdk.id}`, minRequests: 2, make }] : [];
}
