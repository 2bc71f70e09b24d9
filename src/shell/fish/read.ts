export { readBash as readFish } from "../bash/walk.ts";
