import { readCypher } from "../cypher.ts";
import { LISTED_KEYS } from "../redis.ts";
import { isScratchDatabase } from "../statement.ts";
import type { Program } from "./program.ts";
import type { Rule } from "./rules.ts";
import { type CodeCall, isEmptyFilter, isTrue, optionOf, type Value, wordsOf } from "./value.ts";

const MONGO_DRIVER = /^(pymongo|motor|mongodb|mongoose|Mongo\w*)\b/;
const SDKS: [provider: string, root: RegExp][] = [
  ["aws", /^(boto3|botocore|aioboto3|@?aws-sdk|AWS|Aws)\./],
  ["google", /^(google|googleapiclient|@google-cloud|firebase[-_]admin|Google)\./],
  ["azure", /^@?azure\./],
  ["kubernetes", /^@?kubernetes\./],
  ["docker", /^(docker|dockerode)\./],
  [
    "index",
    /^(elasticsearch|@elastic|opensearchpy|pinecone|@pinecone-database|qdrant_client|chromadb|weaviate|pymilvus|meilisearch|algoliasearch)\./,
  ],
  [
    "service",
    /^(stripe|Stripe|github|@octokit|octokit|gitlab|huggingface_hub|wandb|mlflow|minio|kafka|kafkajs|confluent_kafka|pika|hvac)\./,
  ],
];
/** These start programs, or work on a database in memory. */
const NO_DATABASE = /^(subprocess|child_process|pexpect|shelljs)\.|^duckdb\.\w+$/;
/** Deleting these is part of using the service. */
const ROUTINE_REMOVAL = /message|tag|label|reaction|comment|listener|scroll|point_?in_?time/i;

function connect({ path, args, named }: CodeCall, program: Program): void {
  const location = (args[0] ?? named.get("database"))?.word?.text;
  const isEmbedded = /sqlite|duckdb/i.test(path);
  const isScratch = location ? isScratchDatabase(location) : isEmbedded && args.length + named.size === 0;
  program.traits.add(isScratch ? "scratch database" : "real database");
}

function runStatement({ path, args }: CodeCall, program: Program): void {
  const word = args[0]?.word;
  if (!word || program.usesScratchDatabase || NO_DATABASE.test(path)) return;
  if (/^(neo4j|py2neo)/.test(path)) readCypher({ word }, program.launcher);
  else if (/redis/i.test(path)) program.effect("<redis>", ...word.text.split(" ", 8));
  else program.sql.run({ word }, () => program.changes);
}

function ownerOf({ receiver }: CodeCall): string {
  return receiver.names.findLast((name) => !/^(objects|all|query|unscoped|getCollection|collection)$/.test(name)) ?? "";
}

function isMongo({ path }: CodeCall, program: Program): boolean {
  return program.options.isMongoShell || MONGO_DRIVER.test(path);
}

function camelCase(name: string): string {
  return name.replace(/_(\w)/g, (_, letter) => letter.toUpperCase());
}

function mongoCall(call: CodeCall, program: Program): void {
  if (!isMongo(call, program)) return;
  const [first, second, third] = call.args;
  if (/^((run|admin)C|c)ommand$/.test(call.method)) {
    const [command = first?.word?.text] = first?.fields?.keys() ?? [];
    if (command) program.effect("<mongo>", command);
  } else {
    const isSingle = call.method === "update"
      ? !isTrue(third?.fields?.get("multi"))
      : call.method === "remove" && (isTrue(second) || isTrue(second?.fields?.get("justOne")));
    program.effect("<mongo>", camelCase(call.method), ownerOf(call), isEmptyFilter(first) && !isSingle ? "{}" : "{…}");
  }
}

function ormEffect(action: string, call: CodeCall, program: Program): void {
  if (!program.usesScratchDatabase && !isMongo(call, program)) program.effect("<orm>", action, ownerOf(call));
}

/** The rule for a method that acts on every row of a model, unless a condition came before it or is given to it. */
function bulk(action: string, callee: RegExp, isUnconditional: (call: CodeCall) => boolean = () => true): Rule {
  return [callee, (call, program) => {
    if (!call.receiver.isFiltered && isUnconditional(call)) ormEffect(action, call, program);
  }];
}

function hasNoArguments({ args, named }: CodeCall): boolean {
  return named.size === 0 && isEmptyFilter(args[0]);
}

function sdkCall(call: CodeCall, program: Program): void {
  const [provider] = SDKS.find(([, root]) => root.test(call.path)) ?? [];
  const isRehearsal = isTrue(optionOf(call, "DryRun")) || optionOf(call, "dry_run") !== undefined;
  if (provider && !isRehearsal && !ROUTINE_REMOVAL.test(call.method)) program.effect("<sdk>", provider, call.method);
}

function narrowed(call: CodeCall): Partial<Value> {
  return hasNoArguments(call) ? {} : { isFiltered: true };
}

/** Drizzle is given a table's object, where a key-value store's `delete` is given a key. */
function deleteBuilder({ method, args }: CodeCall): Partial<Value> | undefined {
  const table = method === "deleteFrom" ? args[0]?.word?.text : args[0]?.word ? undefined : args[0]?.names.at(-1);
  const isTable = args.length === 1 && table && /^[a-z]\w+$/i.test(table) && !/(^id|_id|Id|[kK]ey)$/.test(table);
  return isTable ? { names: ["<delete>", table] } : undefined;
}

const EVERY_RECORD = /^[A-Z]\w*\.(all(\.(each|map|find_each))?|find_each)/;

/** Calls that reach a database or a cloud service. */
export const DATA_RULES: Rule[] = [
  // In `User.find_each { |user| user.destroy }` the block's parameter stands for every record.
  [EVERY_RECORD, (call, program) => {
    const methods = [call.method, call.args[0]?.names[0] ?? ""];
    if (!call.receiver.isFiltered && methods.some((name) => /^(destroy!?|delete)$/.test(name))) {
      ormEffect("delete", call, program);
    }
  }],
  [/(^|\.)(connect|create_engine|Database|DatabaseSync|PDO)$|^better-sqlite3$|^SQLite3\.Database\.new$/, connect],
  // A script that sets Django up by itself has none of the project's databases.
  [/settings\.configure$/, (_, program) => void program.traits.add("scratch database")],
  [
    /\.(exec|execute\w*|exec_\w+|query|run|raw|sql|do|prepare|statement|unprepared|unsafe|command|\$(execute|query)Raw\w*)$|^(sql|postgres)$/,
    runStatement,
  ],
  [/^redis\b.*\.(keys|scan_iter)$/i, () => ({ word: LISTED_KEYS })],
  [/^redis\b.*\.(del|delete|unlink)$/i, ({ args }, program) => program.effect("<redis>", "DEL", ...wordsOf(args[0]))],
  [/\.to_sql$/, (call, program) => {
    if (optionOf(call, "if_exists")?.word?.text === "replace") ormEffect("drop", call, program);
  }],
  [/\.(flushall|flushdb)$/i, ({ method }, program) => program.effect("<redis>", method.toUpperCase())],
  [
    /\.(drop\w*|delete_?[mM]any|update_?[mM]any|remove\w*|update|(run|admin)Command|command|shutdownServer|stepDown|reconfig|fsyncLock|renameCollection)$/,
    mongoCall,
  ],
  [
    /\.(filter|filter_by|exclude|where\w*|andWhere|get|find\w*|first|last|create|limit|take|only\w+|eq|in|lt|gt|match)$/,
    narrowed,
  ],
  bulk(
    "delete",
    /\.objects\.(\w+\.){0,50}(delete|_raw_delete)$|\.(query|table)\.(\w+\.){0,50}(delete|forceDelete)$/,
    (call) =>
      hasNoArguments({ ...call, named: new Map() }) && !/\.(first|last)\./.test(call.path) &&
      !/^(ai)?(o)?boto/.test(call.path),
  ),
  // The condition comes after these, so they count only when they are run without one.
  [/(^|\.)(db|tx|drizzle)\.delete$|\.deleteFrom$/, deleteBuilder],
  bulk("delete", /^<delete>\.\w+\.(returning\w*\.)?(then|execute\w*|run)$/),
  bulk("delete", /\.(delete_all|destroy_all|deleteMany)$|^knex\b.*\.(del|delete)$/, hasNoArguments),
  bulk(
    "delete",
    /^(App\.Models\.)?[A-Z]\w*\.(\w+\.)?truncate$|^knex\b.*\.truncate$|\.truncate_tables$/,
    ({ path, args }) =>
      !/^(File|Deno)\./.test(path) && (args.length === 0 || /_tables$/.test(path) || !args[0].names[0]),
  ),
  bulk(
    "delete",
    /\.destroy$/,
    (call) => isTrue(optionOf(call, "truncate")) || optionOf(call, "where")?.fields?.size === 0,
  ),
  [/^Sidekiq\.(Queue|RetrySet|ScheduledSet|DeadSet)\..*(clear|each)$/, (call, program) => {
    if ([call.method, call.args[0]?.names[0]].includes("clear")) program.effect("rails", "jobs:clear");
  }],
  bulk("update", /\.objects\.(all\.)?update$|\.update_all$|\.(query|table)\.update$/),
  bulk(
    "update",
    /\.updateMany$/,
    ({ args }) => args[0]?.fields?.has("data") ? !args[0].fields.has("where") : isEmptyFilter(args[0]),
  ),
  bulk(
    "drop",
    /\.(drop_all|drop_tables?|dropTable(IfExists)?|dropAllTables|dropDatabase|dropSchema|__table__\.drop)$|(^|\.)Schema\.drop\w*$/,
  ),
  bulk(
    "drop",
    /\.(sync|synchronize)$/,
    (call) =>
      /sequelize/i.test(call.path) ? isTrue(optionOf(call, "force")) : call.method !== "sync" && isTrue(call.args[0]),
  ),
  [
    /\.(begin_?|batch_?|recursive)?(delete|terminate|destroy|purge|prune|del$|remove_bucket|schedule_?key_?deletion)\w*$/i,
    sdkCall,
  ],
];
