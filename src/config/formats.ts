// All that needs the YAML parser and the schemas, as one chunk that is loaded on demand.
export { parseCustomChecks } from "./custom/format.ts";
export { parsePolicy } from "./policy/format.ts";
export { parseSettings } from "./settings_format.ts";
