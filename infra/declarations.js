import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve, sep } from "node:path";

const IMPORT = /(?<=\bfrom "|\bimport\("|^import ")[^"]+/gm;
const declarationOf = (source) => source.replace(/\.ts$/, ".d.ts");

/** Writes the types of `entry` and of all that they name, with paths in place of the workspace's package names. */
export function writeDeclarations(entry, outdir) {
  const emitted = mkdtempSync("dist/types-");
  try {
    const compilerOptions = {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: "../..",
      outDir: ".",
    };
    const project = { extends: "../../tsconfig.base.json", compilerOptions, files: [resolve(entry)] };
    writeFileSync(join(emitted, "tsconfig.json"), JSON.stringify(project));
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", emitted], { stdio: "inherit" });

    const sources = new Set([entry]);
    for (const source of sources) {
      const text = readFileSync(join(emitted, declarationOf(source)), "utf8").replace(IMPORT, (name) => {
        if (!/^(\.|@ops-copilot\/)/.test(name)) return name;
        const imported = relative(".", createRequire(resolve(source)).resolve(name));
        sources.add(imported);
        return `./${relative(dirname(source), imported).replaceAll(sep, "/").replace(/\.ts$/, ".js")}`;
      });
      mkdirSync(join(outdir, dirname(source)), { recursive: true });
      writeFileSync(join(outdir, declarationOf(source)), text);
    }
  } finally {
    rmSync(emitted, { recursive: true });
  }
}
