export { startCoordinator } from "./coordinator.ts";
export { callerSettings, coordinatorSettings } from "./settings.ts";
export { migrate } from "./store/migrations.ts";
export { lockDirectory, pglite } from "./store/pglite.ts";
export { postgres, type Sql } from "./store/sql.ts";
