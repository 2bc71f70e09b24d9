export * from "./files/deletes.ts";
export * from "./files/overwrites.ts";
export * from "./files/permissions.ts";
