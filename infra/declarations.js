import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const SIBLING = /(?<="\.\/)([\w-]+)\.ts(?=")/g;

/** Writes the types of a folder's index.ts, and of the files beside it that they name. They must name no package. */
export function writeDeclarations(index, outdir) {
  const scratch = mkdtempSync("dist/types-");
  try {
    const project = {
      extends: "../../tsconfig.base.json",
      // Without DOM, the compiler has no name for an inferred AbortSignal.
      compilerOptions: { noEmit: false, noCheck: true, lib: ["ES2023", "DOM"], rootDir: "../..", outDir: "." },
      files: [resolve(index)],
    };
    writeFileSync(join(scratch, "tsconfig.json"), JSON.stringify(project));
    const tsc = ["node_modules/typescript/bin/tsc", "-p", scratch, "--declaration", "--emitDeclarationOnly"];
    execFileSync(process.execPath, tsc, { stdio: "inherit" });

    mkdirSync(outdir);
    const names = new Set(["index"]);
    for (const name of names) {
      const text = readFileSync(join(scratch, dirname(index), `${name}.d.ts`), "utf8");
      for (const [, sibling] of text.matchAll(SIBLING)) names.add(sibling);
      writeFileSync(join(outdir, `${name}.d.ts`), text.replace(SIBLING, "$1.js"));
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
