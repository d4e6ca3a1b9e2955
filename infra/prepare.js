// npm runs this in its clone of a git URL. It cannot install a pnpm workspace, so pnpm is fetched to do that.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";

// Where pnpm has installed already, as in a checkout or in the command below, `prepack` does the building.
if (!existsSync("node_modules/.pnpm")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // The flags of the npm command that brought us here are not meant for pnpm.
  const { npm_config_force, npm_config_global, npm_config_omit, NODE_ENV, ...env } = process.env;
  rmSync("node_modules", { recursive: true, force: true });
  execSync(`npx -y ${packageManager} install --frozen-lockfile`, { env, stdio: "inherit" });
  await import("./pack.js");
}
