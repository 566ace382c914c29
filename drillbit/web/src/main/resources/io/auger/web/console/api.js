export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

export async function call(path, { body, method = body ? "POST" : "GET", signal } = {}) {
  const headers = { "X-Requested-With": "console", "Content-Type": "application/json" };
  const response = await fetch(path, { method, headers, signal, body: body && JSON.stringify(body) });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).errorMessage);
  return response;
}

export const json = async (path, options) => (await call(path, options)).json();

/** Starts a session, so that USE and temporary tables last. Returns whether that worked. */
export async function logIn(user, password) {
  const body = new URLSearchParams({ j_username: user, j_password: password });
  return (await fetch("/j_security_check", { method: "POST", body })).redirected;
}

/** The rows of a statement that the console runs for itself. */
export const browse = async (sql) =>
  (
    await json("/query.json", {
      body: {
        query: `/* browsing */ ${sql}`,
        options: { "planner.parser.quoting_identifiers": "`", "exec.query.max_rows": 5000 },
      },
    })
  ).rows;

export const quoted = (name) => "`" + name.replaceAll("`", "``") + "`";

/** A query's events as they come: its id and progress, its columns, its rows and its end. */
export async function* events(body, signal) {
  const reader = (await call("/console/query", { body, signal })).body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = piece.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}
