export * from "./catalogue.ts";
export * from "./run.ts";
export * from "./settings.ts";
export * from "./time.ts";
