export { readBash as readXonsh } from "../bash/walk.ts";
