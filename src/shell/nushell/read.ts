export { readBash as readNushell } from "../bash/walk.ts";
