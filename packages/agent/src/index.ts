export * from "./agent.ts";
export * from "./main.ts";
export { connectModel } from "./model/connection.ts";
export { historyOf } from "./model/history.ts";
export { describeIntents, intentsFor } from "./model/intents.ts";
export { ending } from "./model/loop.ts";
export type { Model } from "./model/model.ts";
export { modelSettings } from "./model/settings.ts";
export * from "./serve.ts";
