import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE, findProgram, run, ServerUnavailable } from "./programs.ts";

export const KAFKA_VERSION = "4.4.0";
const JARS = join(CACHE, `kafka-${KAFKA_VERSION}`);
const ADVICE = "Kafka needs Docker, or Java 17 or later and Maven (on Debian: apt install default-jre-headless maven).";

const dependency = (group: string, artifact: string, version: string) =>
  `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`;

const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>ops-copilot</groupId><artifactId>kafka</artifactId><version>1</version>
  <dependencies>
    ${dependency("org.apache.kafka", "kafka_2.13", KAFKA_VERSION)}
    ${dependency("org.apache.kafka", "kafka-tools", KAFKA_VERSION)}
    ${dependency("org.slf4j", "slf4j-api", "1.7.36")}
    ${dependency("org.slf4j", "slf4j-simple", "1.7.36")}
  </dependencies>
</project>`;

/** Into a folder of its own and then renamed, so that the cache is whole or absent. */
async function download() {
  if (!findProgram("mvn")) throw new ServerUnavailable(ADVICE);
  mkdirSync(CACHE, { recursive: true });
  const cwd = mkdtempSync(`${JARS}-`);
  try {
    writeFileSync(join(cwd, "pom.xml"), POM);
    // A repository of its own, because two runs of Maven that fill the same one spoil each other's downloads.
    const folders = [`-Dmaven.repo.local=${join(cwd, "repository")}`, "-DoutputDirectory=jars"];
    await run("mvn", ["-B", "-q", "dependency:copy-dependencies", ...folders], { cwd });
    renameSync(join(cwd, "jars"), JARS);
  } catch (error) {
    const { stdout, message } = error as Error & { stdout?: string };
    if (!existsSync(JARS)) throw new ServerUnavailable(`Maven could not fetch Kafka:\n${stdout || message}`);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

let downloading: Promise<void> | undefined;

/** The arguments for `java` that put Kafka and its tools on the class path. The first call downloads them. */
export async function kafkaClassPath() {
  const version = await run("java", ["--version"]).then(
    ({ stdout }) => Number(/ (\d+)/.exec(stdout)?.[1]),
    () => 0,
  );
  if (!(version >= 17)) throw new ServerUnavailable(ADVICE);
  if (!existsSync(JARS)) downloading ??= download();
  await downloading;
  return ["-cp", join(JARS, "*"), "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn"];
}
