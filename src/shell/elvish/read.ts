export { readBash as readElvish } from "../bash/walk.ts";
