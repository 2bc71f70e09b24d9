export { readBash as readCmd } from "../bash/walk.ts";
