/** Stands for the name of a secret file, anywhere on the line or in its directory. */
export const A_SECRET_PATH = "<secret>";

const WEB_REQUEST = ["curl", "wget", "http", "xh", "invoke-", " api ", " rest "];

/**
 * For the shortcut: texts of which a plain command must contain one before a predicate can hold. A plain command has no
 * expansion and no redirect to a file. A predicate that is not listed may hold on any command.
 */
export const PREDICATE_NEEDS: Record<string, readonly string[] | undefined> = {
  redirectOverwrites: [],
  showsPrivateKey: [A_SECRET_PATH],
  showsCredentialFile: [A_SECRET_PATH],
  showsEnvFile: [A_SECRET_PATH],
  pipesSecretFileAway: [A_SECRET_PATH],
  uploadsSecretFile: [A_SECRET_PATH],
  exposesSecretVariable: ["printenv", "declare", "typeset"],
  postsSecretVariable: [],
  sendsDelete: WEB_REQUEST,
  sendsDeleteMutation: WEB_REQUEST,
  callsDestructiveAction: WEB_REQUEST,
  makesRepositoryPublic: WEB_REQUEST,
  forcesReference: WEB_REQUEST,
  givesRepositoryAway: WEB_REQUEST,
};
