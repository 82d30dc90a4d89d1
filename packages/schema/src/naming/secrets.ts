// Tells from its name whether a column, a setting or a JSON key holds passwords, hashes, tokens or keys.

import type { StoredType } from "../schema.ts";
import { splitWords } from "./words.ts";

/** Matches words for a password anywhere in a column's name. The next four patterns match only at its end. */
const PASSWORD =
  /pass ?(?:wor[dt]|wd|phrase|code)|kennwort|wachtwoord|l[oö]senord|contrase[nñ]a|mot ?de ?passe|\b(?:pwd|pswd?|pw|senha|has[lł]o|cv[vc]|t?otp)\b/;
const CODE =
  /(?:^|user |login |admin |db )pass$|(?:^|card |user |login |security )pin$|(?:security|recovery|reset|backup|verification|auth|mfa|2 fa) ?(?:codes?|answer)$/;
const TOKEN =
  /(?:token|secret|\bjwt|\bbearer|\bcredentials?|connection string|(?:api|access|auth|refresh) tokens)$|\bsecrets?\b.* (?:answer|code)$/;
const KEY =
  /\b(?:api|access|private|priv|secret|signing|encryption|crypto|ssh|auth|session|activation|recovery|licen[cs]e|master|stripe|aws) ?keys?$/;
const HASH = /(?:(?<!geo ?)hash|hashed|\bsalt|\bdigest)$/;

/** Suffixes that only say how a secret is stored, as in `token_value` and `api_key_enc`. They are ignored. */
const WRAPPING = /(?: (?:value|text|string|plain|raw|hex|enc|encrypted|data|json|pem|old|new|md|sha|base|\d+))+$/;
/** Names of facts about a secret, which need no hiding: `has_password`, `password_changed_at`. */
const FACT =
  /^(?:is|has|needs?|requires?|must|total|num|number|count) | per | (?:at|on|date|time|count|type|id|length|required|enabled|changed|expires|expiry|attempts)$/;

/**
 * Whether a column looks like a secret. `customer_key` and `total_tokens` do not. The stored type rules out names that
 * also have a harmless sense, such as a numeric `salt` in a table of foods.
 */
export function isSecret(tableName: string, columnName: string, stored: StoredType = "text"): boolean {
  if (stored === "date" || stored === "timestamp" || stored === "boolean") return false;
  const whole = splitWords(columnName).join(" ");
  if (FACT.test(whole)) return false;
  const name = whole.replace(WRAPPING, "");
  if (PASSWORD.test(name) || CODE.test(name)) return true;
  if (stored === "integer" || stored === "real") return false;
  // For a column called just `key` or `value`, the table's name decides, as in `api_keys` or `secrets`.
  const table = splitWords(tableName).join(" ").replace(/s$/, "");
  const names = /^(?:key|value)$/.test(name) ? [table, `${table} ${name}`] : [name, whole];
  return names.some((each) => TOKEN.test(each) || KEY.test(each) || HASH.test(each) || PASSWORD.test(each));
}

/** Names that are also everyday words: the salt in a recipe, a token of a sentence. */
const EVERYDAY = /^(?:token|salt|digest|pass|pin|bearer|credential)$/i;
const OPAQUE = /^(?=.*\d)\S{4,}$|^\S{16,}$/;
const FLAG = /^(?:true|false|yes|no|on|off|[01])$/i;
const AMOUNT = /^\p{Sc}?-?\d{1,3}(?:[.,]\d+)* ?(?:%|\p{L}{1,2})?$/u;
/** Words with spaces between them, as against `db_password` or `apiKey`. */
const PLAIN_NAME = /^(?!.*\p{Ll}\p{Lu})[^_./:]+$/u;
const PROSE = /^(?!.*(?:=|\p{L}\d))\S+\s/u;

/**
 * Whether a row of a name/value table, or an entry of a JSON object, looks like a secret. Unless it is known to be a
 * setting, it may be a glossary's "password", with a sentence for its value.
 */
export function isSecretEntry(name: string, value: string, isSetting: boolean): boolean {
  const isAmount = AMOUNT.test(value);
  if (FLAG.test(value) || !isSecret("", name, isAmount ? "real" : "text") || isPlainHash("", name)) return false;
  if (EVERYDAY.test(name)) return !isAmount && OPAQUE.test(value);
  return isSetting || !PLAIN_NAME.test(name) || !(value === "" || isAmount || PROSE.test(value));
}

/**
 * Whether a name says only that the column is a hash, as `commit_hash` does. Such a column is not hidden if it is a
 * key.
 */
export function isPlainHash(tableName: string, columnName: string): boolean {
  const rest = splitWords(columnName)
    .join(" ")
    .replace(/ ?hash$/, "");
  const words = `${splitWords(tableName).join(" ")} ${rest}`;
  return /hash$/i.test(columnName) && !/pass|pw|token|secret|key|session|credential/.test(words);
}
