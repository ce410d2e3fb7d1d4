declare const content: unique symbol;

/** The text of a JSON column. The type argument records what it holds; any string is assignable at run time. */
export type Json<T> = string & { readonly [content]?: T };

export function toJson<T>(value: T): Json<T> {
  return JSON.stringify(value);
}

export function fromJson<T>(text: Json<T>): T {
  // Only toJson writes these columns, and a migration rewrites them when their type changes.
  return JSON.parse(text) as T;
}
