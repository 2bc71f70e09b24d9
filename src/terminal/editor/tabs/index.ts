import type { Row, State } from "../state.ts";
import { aiRows } from "./ai.ts";
import { contextRows } from "./context.ts";
import { customRows } from "./custom.ts";
import { escalationRows } from "./escalation.ts";
import { generalRows } from "./general.ts";
import { groupRows } from "./groups.ts";
import { ignoreDenyRows } from "./ignore_deny.ts";

export interface Tab {
  name: string;
  rows(state: State): Row[];
  hasTrial?: boolean;
}

/** Together the names must fit the narrowest window. */
export const TABS: Tab[] = [
  { name: "General", rows: generalRows },
  { name: "Groups", rows: groupRows },
  { name: "Escalation", rows: escalationRows },
  { name: "Context", rows: contextRows },
  { name: "Ignore/Deny", rows: ignoreDenyRows },
  { name: "AI", rows: aiRows },
  { name: "Custom", rows: customRows, hasTrial: true },
];
