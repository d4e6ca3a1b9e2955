import { writeFileSync } from "node:fs";
import { manifestJson } from "@ops-copilot/schemas";
import { manifest } from "./manifest.ts";

writeFileSync(new URL("../manifest.json", import.meta.url), `${JSON.stringify(manifestJson(manifest), null, 2)}\n`);
