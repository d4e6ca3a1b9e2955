import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const NOTICE_FILE = /^(licen[sc]e|copying|notice)/i;

/** The licences of all that these workspace packages depend on, which covers whatever is bundled from them. */
export function noticesFor(folders) {
  const found = new Set(folders.map((folder) => realpathSync(folder)));
  const packagesByText = new Map();
  for (const folder of found) {
    const file = join(folder, "package.json");
    const { name, version, license, dependencies, optionalDependencies } = JSON.parse(readFileSync(file, "utf8"));
    for (const dependency of Object.keys({ ...dependencies, ...optionalDependencies })) {
      const places = createRequire(file).resolve.paths(`${dependency}/`);
      const installed = places.map((place) => join(place, dependency)).find(existsSync);
      if (installed) found.add(realpathSync(installed));
    }
    if (name.startsWith("@ops-copilot/")) continue;
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
    const text = texts.join("\n\n") || `No licence file is published. Declared licence: ${license ?? "none"}.`;
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name}@${version}`]);
  }
  return [...packagesByText].map(([text, names]) => `${"=".repeat(80)}\n${names.join("\n")}\n\n${text}\n\n`).join("");
}
