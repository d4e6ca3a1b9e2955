export * from "./bus.ts";
export * from "./settings.ts";
