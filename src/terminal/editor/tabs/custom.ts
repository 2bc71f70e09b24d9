import type { CustomCheck } from "../../../config/custom/custom_check.ts";
import { placeText, warningText } from "../../../config/warning.ts";
import { removeCheck } from "../check_changes.ts";
import { openForm } from "../check_form.ts";
import { addingRow, DELETE_KEYS, deleting, OPEN_KEYS } from "../controls.ts";
import { customChecks } from "../draft.ts";
import { Refusal, type Row, type State } from "../state.ts";
import { trialRow } from "../trial.ts";

const OWN = "Your checks";

function checkRow(section: string, { id, severity, description, place }: CustomCheck): Omit<Row, "actions"> {
  return { section, label: id, value: severity, note: description, help: `${description} (${placeText(place)})` };
}

function policyRow(check: CustomCheck): Row {
  const run = (): void => {
    throw new Refusal(`${check.id} is locked: it belongs to the policy ${check.place.file}.`);
  };
  const actions = [{ keys: [...OPEN_KEYS, ...DELETE_KEYS], run }];
  return { ...checkRow("From policies", check), value: "locked", tone: "good", actions };
}

function faultRows({ workspace: { warnings, checksFolder } }: State): Row[] {
  return warnings.filter(({ file, minor }) => !minor && file.startsWith(checksFolder)).map((fault) => ({
    section: "Faults to mend in a text editor",
    label: placeText(fault).split("/").at(-1)!,
    value: "fault",
    tone: "error",
    note: fault.message,
    help: warningText(fault),
    actions: [],
  }));
}

export function customRows(state: State): Row[] {
  const help = "A check of your own: a pattern, a severity and what to tell whoever meets it.";
  return [
    trialRow(state),
    ...customChecks(state.draft).map((check) => ({
      ...checkRow(OWN, check),
      actions: [
        { keys: OPEN_KEYS, hint: "edit", run: () => openForm(state, check) },
        deleting(() => removeCheck(state, check)),
      ],
    })),
    addingRow({ section: OWN, label: "Add a check", help }, () => openForm(state)),
    ...faultRows(state),
    ...state.workspace.policies.flatMap(({ checks }) => checks).map(policyRow),
  ];
}
