/** Trading a link's key for a cookie, and giving the cookie up. */

const RETRY_MS = 2000;

/** The key is in the fragment, which reaches no log and no link preview. Nor does it stay in the history. */
export function takeKey(): string | null {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key) history.replaceState(null, "", location.pathname);
  return key;
}

/** Whether the key was good. It is our only copy, so it is offered until the server has an answer. */
export async function signIn(key: string): Promise<boolean> {
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  for (;;) {
    const response = await fetch("/session", { ...request, body: JSON.stringify({ key }) }).catch(() => null);
    if (response && response.status < 500 && response.status !== 429) return response.ok;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

export async function signOut(): Promise<boolean> {
  const response = await fetch("/session", { method: "DELETE" }).catch(() => null);
  return response?.ok ?? false;
}
