import type { Predicate } from "../finding.ts";

export const readsDiskpartErase: Predicate = ({ invocation: { stdin } }) =>
  stdin !== undefined && /\b(clean|format|delete|convert)\b/i.test(stdin.text);
