export { readBash as readPowerShell } from "../bash/walk.ts";
