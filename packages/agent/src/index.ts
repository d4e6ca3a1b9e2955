export * from "./agent.ts";
export * from "./main.ts";
export * from "./serve.ts";
