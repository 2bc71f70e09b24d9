import type { Command } from "./command.ts";
import { context, escalation } from "./config/escalation.ts";
import { edit, reset, show } from "./config/file.ts";
import { deny, groups, ignore } from "./config/lists.ts";
import { approvedNotice, challenge, impactBudget, llm, severity } from "./config/values.ts";

export const command: Command = {
  summary: "Show and change settings",
  subcommands: {
    show,
    edit,
    reset,
    challenge,
    severity,
    groups,
    ignore,
    deny,
    context,
    escalation,
    llm,
    "impact-budget": impactBudget,
    "approved-notice": approvedNotice,
  },
};
