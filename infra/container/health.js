// An image's health check, which needs nothing of the base image but Node. Arguments: the port's setting, and a path.
import { get } from "node:http";

const [setting, path] = process.argv.slice(2);
get({ host: "127.0.0.1", port: process.env[setting], path }, ({ statusCode }) => {
  console.log(`HTTP ${statusCode}`);
  process.exit(statusCode === 200 ? 0 : 1);
});
