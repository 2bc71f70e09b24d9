export * from "./system/api.ts";
export * from "./system/remote_code.ts";
export * from "./system/secrets.ts";
export * from "./system/changed_files.ts";
export * from "./system/machine.ts";
