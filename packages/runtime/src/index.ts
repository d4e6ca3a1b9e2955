export * from "./catalogue.ts";
export * from "./dry-run.ts";
export { guard, guardAsync, takeEvidence } from "./guard.ts";
export * from "./run.ts";
export * from "./settings.ts";
export * from "./time.ts";
export * from "./yaml-file.ts";
export * from "./yaml-slips.ts";
